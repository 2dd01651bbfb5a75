import { stringsIn } from "@keelson/common";
import { type Middleware, type ToolRequest, withFields } from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { z } from "zod/v4";
import { contentDigest, textOf } from "../shared/index.ts";
import { keyOf } from "./address.ts";
import { AUTHORED_LENGTH, HIDDEN, isOwn, shareOwnFiles, watchWrites } from "./own-files.ts";
import { type CitationSchema, holds, type OwnFiles, readingsSchema, type Source, toSource } from "./state.ts";
import { noteTyping, withoutTyped } from "./typed.ts";

/** A guard may hide a secret in a result's text and know nothing of its artifact. What it hid must not be kept. */
function onlyWhatIsShown(text: string, shown: string): string {
  let from = 0;
  const isShown = (line: string): boolean =>
    [line, JSON.stringify(line).slice(1, -1)].some((form) => {
      // Lines come in order, so a search from the last one is short.
      const at = shown.indexOf(form, from);
      from = Math.max(at, from);
      return at >= 0 || shown.includes(form);
    });
  return text.replace(/.+/g, (line) => (isShown(line) ? line : HIDDEN));
}

/** Takes the readings out of a result, so that their text is kept in `sources` alone. */
function takeSources(result: ToolMessage, { toolCall, runtime }: ToolRequest): [ToolMessage, Source[]] {
  if (result.artifact?.sources === undefined) return [result, []];
  const { sources, sourcesOf, ...rest } = result.artifact;
  const { data, error } = readingsSchema.safeParse(sources);
  if (error) {
    const message = `The sources that ${toolCall.name} gave were not kept. artifact.sources must be a list of { source, text }.\n${z.prettifyError(error)}`;
    runtime.emit({ type: "notice", code: "SOURCES_INVALID", message });
    return [result, []];
  }
  const artifact = Object.keys(rest).length > 0 ? rest : undefined;
  const shown = sourcesOf && sourcesOf !== contentDigest(result) ? textOf(result) : undefined;
  const read = shown === undefined ? data : data.map((each) => ({ ...each, text: onlyWhatIsShown(each.text, shown) }));
  return [withFields(result, { artifact }), result.status === "error" ? [] : read.map(toSource)];
}

/** The hooks that note what each call read, and which files it wrote. */
export const recording: Pick<Middleware<CitationSchema>, "wrapToolCall" | "guardWrites" | "join"> = {
  async wrapToolCall(request, handler) {
    const { state, runtime } = request;
    shareOwnFiles(runtime, state._ownFiles);
    const writesOfCall = await watchWrites(request);
    const typed = await noteTyping(request);
    const result = await handler(request);
    const written = await writesOfCall(result.status !== "error");
    shareOwnFiles(runtime, written);

    const [message, read] = takeSources(result, request);
    const isNew = (each: Source): boolean =>
      !holds(state.sources, each) && !isOwn(each.source, state._ownFiles, runtime);
    const sources = await withoutTyped(read.filter(isNew), request);
    const update = {
      ...(sources.length > 0 && { sources }),
      ...(Object.keys(written).length > 0 && { _ownFiles: written }),
      ...(typed && { _typed: typed }),
    };
    return Object.keys(update).length > 0 ? new Command({ update: { ...update, messages: [message] } }) : message;
  },

  // A user's tool may put the model's words in a file through its own `Command`.
  guardWrites({ message, update }, { toolCall }) {
    const said = stringsIn(toolCall.args).filter(({ length }) => length >= AUTHORED_LENGTH);
    const files = update.flatMap(([key, value]) => (key === "files" ? Object.entries(value as object) : []));
    const own = files.filter(([, file]) => stringsIn(file).some((text) => said.some((each) => text.includes(each))));
    if (own.length === 0) return undefined;
    const written: OwnFiles = Object.fromEntries(own.map(([path]) => [keyOf(path), "written"]));
    return { message, update: [...update, ["_ownFiles", written]] };
  },

  join(subagent, parent) {
    const isNew = (each: Source): boolean => !holds(parent.sources, each) && !isOwn(each.source, parent._ownFiles);
    // An edit of a report that the parent wrote leaves it a report.
    const files = Object.entries(subagent._ownFiles).filter(([path]) => parent._ownFiles[path] !== "written");
    return {
      sources: subagent.sources.filter(isNew),
      _ownFiles: Object.fromEntries(files),
      ...(Object.keys(subagent._typed).length > 0 && { _typed: subagent._typed }),
    };
  },
};
