import { normalizePath } from "@keelson/backends";
import { checkOptions, suggest } from "@keelson/common";
import { createMiddleware, KeelsonError, type Middleware, type Runtime, type State, type Tool } from "@keelson/engine";
import { Command, DeltaValue, StateSchema } from "@langchain/langgraph";
import { z } from "zod/v4";
import { announce, checkSources, onceARun, openDocuments, type SourceOptions, takeTurn } from "../knowledge/index.ts";
import { RARE_SNAPSHOTS, storedOnChange } from "../shared/index.ts";
import { combinable, union } from "../stack/index.ts";
import { contextWindowOf } from "../window/index.ts";
import { backendOf } from "../workspace/index.ts";
import { discoverSkills, isSkillFile } from "./discover.ts";
import { catalogue, inFull, LOADED, PINNED } from "./prompts.ts";
import type { Skill, SkillMetadata } from "./skill-file.ts";

export { parseSkill } from "./skill-file.ts";
export type { SkillMetadata };

/** The options of `skillsMiddleware`. The `sources` are folders of skills. */
export interface SkillsOptions extends SourceOptions {
  /** Tools that the model is offered once it has a skill that names them in `metadata.include_tools`. */
  tools?: readonly Tool[];
}

/** The catalogue, the pinned skills and the skills kept through a summary may each take this share of the window. */
const WINDOW_SHARE = 0.15;

/** A list that only grows, with the latest addition last. */
const growingList = (): DeltaValue<string[], string[]> =>
  new DeltaValue(z.array(z.string()).default(() => []) as never, {
    reducer: (current: string[], writes: string[][]) =>
      [...new Set([...current, ...writes.flat()].reverse())].reverse(),
    snapshotFrequency: RARE_SNAPSHOTS,
  });

/**
 * The `skillsMetadata` key of the state, which lists the skills that were found. Writing `null` has them read again at
 * the next turn.
 */
export const skillsMetadataValue = storedOnChange<SkillMetadata[] | null>(() => []);
/** The `pinnedSkills` key of the state: the names of skills that the model is given in full, without asking. */
export const pinnedSkillsValue = growingList();

type SkillsState = StateSchema<{ skillsMetadata: typeof skillsMetadataValue; pinnedSkills: typeof pinnedSkillsValue }>;

const stateSchema = new StateSchema({
  skillsMetadata: skillsMetadataValue,
  pinnedSkills: pinnedSkillsValue,
  _readSkills: growingList(),
  _skillProblems: storedOnChange<string[]>(() => []),
});

function pick(skills: readonly Skill[], key: "name" | "path", wanted: readonly string[]): Skill[] {
  return wanted.flatMap((value) => skills.find(({ about }) => about[key] === value) ?? []);
}

async function loadSkills({ sources, backend }: SkillsOptions, state: State, runtime: Runtime) {
  const documents = await openDocuments(backend, state, runtime);
  const skills = await discoverSkills(documents, sources);
  const problems = [...new Set(documents.problems)].sort();
  const room = (await contextWindowOf(runtime)) * WINDOW_SHARE;
  const { text, unlisted } = catalogue(skills, sources, room);
  if (unlisted > 0) problems.push(`${unlisted} skills do not fit the model's window, and are left out of its list.`);
  return { skills, problems, room, text, metadata: skills.map(({ about }) => about) };
}

function unknownPins(pins: readonly string[], known: readonly SkillMetadata[]): string[] {
  const names = known.map(({ name }) => name);
  const unknown = pins.filter((pin) => !names.includes(pin));
  return unknown.map((pin) => `There is no skill "${pin}" to pin. ${suggest(pin, names)}`);
}

/** Lists Agent Skills in the system prompt, read afresh at each run. The model reads one when it needs it. */
export function skillsMiddleware(options: SkillsOptions): Middleware<SkillsState> {
  checkSources("skills", options?.sources, "/skills/");
  checkOptions("skillsMiddleware", options, ["sources", "backend", "tools"]);
  const { tools: held = [] } = options;
  if (!Array.isArray(held)) throw new KeelsonError("INVALID_OPTION", "Give the tools of skillsMiddleware as a list.");
  const skillsOf = onceARun((state, runtime) => loadSkills(options, state, runtime));

  const middleware = createMiddleware({
    name: "SkillsMiddleware",
    role: "prompt",
    stateSchema,
    tools: held,

    async wrapModelCall(request, handler) {
      const { state, runtime } = request;
      const { skills, metadata, room, text, ...loaded } = await skillsOf(state, runtime, state.skillsMetadata === null);
      const problems = [...loaded.problems, ...unknownPins(state.pinnedSkills, metadata)];
      announce(runtime, "SKILL_PROBLEM", problems, state._skillProblems);

      const pinned = pick(skills, "name", state.pinnedSkills);
      const inUse = [...pinned, ...pick(skills, "path", state._readSkills)];
      const released = inUse.flatMap(({ about }) => about.metadata.include_tools?.match(/[\w-]+/g) ?? []);
      const tools = request.tools.filter((tool) => !held.includes(tool) || released.includes(tool.name));
      const prompt = [text, inFull(PINNED, pinned, room)].filter(Boolean).join("\n\n");
      return takeTurn({ ...request, tools }, handler, prompt, { skillsMetadata: metadata, _skillProblems: problems });
    },

    async wrapToolCall(request, handler) {
      const { toolCall, state, runtime } = request;
      const result = await handler(request);
      const given = String(toolCall.args.file_path ?? toolCall.args.path);
      if (toolCall.name !== "read_file" || result.status === "error" || !isSkillFile(given)) return result;
      const path = normalizePath(given, (await backendOf(state, runtime)).workingDirectory);
      return new Command({ update: { messages: [result], _readSkills: [path] } });
    },

    async anchor(state, runtime) {
      if (state._readSkills.length === 0) return undefined;
      // Read again, since the model may have changed a skill in this run.
      const { skills, room } = await loadSkills(options, state, runtime);
      const read = pick(skills, "path", state._readSkills.toReversed());
      const unpinned = read.filter(({ about }) => !state.pinnedSkills.includes(about.name));
      return inFull(LOADED, unpinned, room);
    },
  });
  return combinable(middleware as unknown as Middleware<SkillsState>, options, ({ sources }) =>
    skillsMiddleware({ ...options, sources: union(sources, options.sources) }),
  );
}
