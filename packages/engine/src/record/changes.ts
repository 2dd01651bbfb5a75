// Which middleware changed what in a request.
import { isDeepStrictEqual } from "node:util";
import { sameItems } from "@keelson/common";
import { targetOf } from "@keelson/providers";
import type { BaseMessage } from "@langchain/core/messages";
import type { Middleware, ModelRequest, Tool } from "../contract/middleware.ts";
import type { RequestChange } from "../contract/requests.ts";
import { toolName } from "../tools/traits.ts";
import { textOf } from "../transcript/messages.ts";
import { align } from "./layout.ts";
import { spliceBetween } from "./splice.ts";

/** A request between two wrappers. The lists are copies, since the next wrapper may change its own in place. */
interface Stage extends Pick<ModelRequest, "model" | "messages" | "tools"> {
  system: string;
  settings: Record<string, unknown>;
  changes: readonly RequestChange[];
}

export function settingsOf({ toolChoice, modelSettings }: ModelRequest): Record<string, unknown> {
  return { ...modelSettings, ...(toolChoice && { toolChoice }) };
}

function toolChanges(before: readonly Tool[], after: readonly Tool[]): NonNullable<RequestChange["tools"]> {
  const gone = before.filter((tool) => !after.includes(tool)).map(toolName);
  const come = after.filter((tool) => !before.includes(tool)).map(toolName);
  return {
    added: come.filter((name) => !gone.includes(name)),
    removed: gone.filter((name) => !come.includes(name)),
    changed: come.filter((name) => gone.includes(name)),
  };
}

function messageChanges(before: readonly BaseMessage[], after: readonly BaseMessage[]): RequestChange["messages"] {
  const spans = align(after, before);
  const added = spans.filter((span) => "message" in span && span.of === undefined).length;
  const changed = spans.filter((span) => "message" in span).length - added;
  return { added, removed: Math.max(before.length + added - after.length, 0), changed };
}

function stageAfter(before: Stage, request: ModelRequest, middleware: string): Stage {
  const stage = { ...before, model: request.model, system: textOf(request.systemMessage) };
  const change: RequestChange = { middleware };
  const splice = spliceBetween(before.system, stage.system);
  if (splice) change.system = { added: splice[2].length, removed: before.system.length - splice[0] - splice[1] };
  if (!sameItems(before.tools, request.tools)) {
    stage.tools = [...request.tools];
    change.tools = toolChanges(before.tools, stage.tools);
  }
  if (!sameItems(before.messages, request.messages)) {
    stage.messages = request.messages.slice();
    change.messages = messageChanges(before.messages, stage.messages);
  }
  stage.settings = settingsOf(request);
  const settings = Object.keys({ ...before.settings, ...stage.settings }).filter(
    (key) => !isDeepStrictEqual(before.settings[key], stage.settings[key]),
  );
  if (settings.length > 0) change.settings = settings;
  if (stage.model !== before.model) change.model = targetOf(stage.model).name;
  if (Object.keys(change).length > 1) stage.changes = [...before.changes, change];
  return stage;
}

/** What the middleware add to every turn through their `systemPrompt` and `tools`. */
export function fixedChanges(middleware: readonly Middleware[]): RequestChange[] {
  return middleware.flatMap(({ name, systemPrompt, tools = [] }) =>
    systemPrompt || tools.length > 0
      ? {
          middleware: name,
          ...(systemPrompt && { system: { added: systemPrompt.length, removed: 0 } }),
          ...(tools.length > 0 && { tools: toolChanges([], tools) }),
        }
      : [],
  );
}

/** Follows one request through the wrappers, each of which may pass on any number of its own. */
export class Trail {
  readonly #stages = new Map<ModelRequest, Stage>();

  constructor(request: ModelRequest, changes: readonly RequestChange[]) {
    const { model, messages, tools, systemPrompt: system } = request;
    this.#stages.set(request, { model, messages: messages.slice(), tools: [...tools], system, settings: {}, changes });
  }

  /** Call it as a wrapper is given a request, and call the result with each request that the wrapper passes on. */
  enter(given: ModelRequest, middleware: string): (passed: ModelRequest) => void {
    const before = this.#stages.get(given) as Stage;
    return (passed) => this.#stages.set(passed, stageAfter(before, passed, middleware));
  }

  changesOf(request: ModelRequest): readonly RequestChange[] {
    return this.#stages.get(request)?.changes ?? [];
  }
}
