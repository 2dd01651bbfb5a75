import { checkOptions } from "@keelson/common";
import { Agent, type AnyMiddleware, type Middleware, type ModelSource, type Tool, toolName } from "@keelson/engine";
import type { SystemMessage } from "@langchain/core/messages";
import type { InterruptOn } from "../human-in-the-loop/index.ts";
import { refuseOption, SUBAGENT_TOOLS } from "../shared/index.ts";
import type { FilesystemPermission } from "../workspace/index.ts";

interface Named {
  /** The name by which the model chooses it. */
  name: string;
  /** Tells the model when to use it. */
  description: string;
  /** `"fork"` also gives it the parent's conversation. By default it sees its task alone. */
  mode?: "isolated" | "fork";
}

/** A subagent that Keelson assembles. What it leaves out, it takes from its parent. */
export interface SubAgent extends Named {
  /** Its own instructions. */
  systemPrompt?: string | SystemMessage;
  /** Default: the parent's. */
  model?: ModelSource;
  /** Its model's window in tokens. Default: the parent's, or with a `model` of its own, that of the model's profile. */
  contextWindow?: number;
  /** Its tools, beside those of its middleware. Default: the parent's `tools`. */
  tools?: readonly Tool[];
  /**
   * Added to what every subagent has: the file tools, summarization, the repair of unanswered calls, and the parent's
   * guards and `inherit` middleware.
   */
  middleware?: readonly AnyMiddleware[];
  /** Adds to the parent's rules. */
  interruptOn?: InterruptOn;
  /** Adds to the parent's rules. */
  permissions?: readonly FilesystemPermission[];
  /** Folders of skills. Only `general-purpose` and a fork have the parent's otherwise. */
  skills?: readonly string[];
  /** A schema for its answer. */
  responseFormat?: unknown;
  /** Gives it `task`, for these subagents alone. They can be nested 5 deep. */
  subagents?: readonly (SubAgent | CompiledSubAgent)[];
}

/** A subagent that is already built: a Keelson agent, or any runnable from `{ messages }` to `{ messages }`. */
export interface CompiledSubAgent extends Named {
  /** A Keelson agent also gets the parent's guards and `inherit` middleware. No guard reaches inside any other. */
  runnable: { invoke(input: never, config?: never): Promise<unknown> };
}

/** The subagent that every agent has, unless you give one of its name. It has its parent's prompt and middleware. */
export const GENERAL_PURPOSE: SubAgent = {
  name: "general-purpose",
  description: "Has your tools. For research or any work of many steps.",
};

/** How far below the root a declared subagent may stand. */
const MAX_DEPTH = 5;

const COMPILED_OPTIONS = ["name", "description", "mode", "runnable"];
const DECLARED_OPTIONS = [
  ...["name", "description", "mode", "systemPrompt", "model", "contextWindow", "tools", "middleware"],
  ...["interruptOn", "permissions", "skills", "responseFormat", "subagents"],
];

export function optionNamesOf(spec: object): string[] {
  return "runnable" in spec ? COMPILED_OPTIONS : DECLARED_OPTIONS;
}

/** Checks subagents and all below them. `above` names the subagents that lead to these. */
export function checkSpecs<Spec extends Named>(
  specs: readonly Spec[],
  optionsFor: (spec: Spec) => string[] = optionNamesOf,
  above: string[] = [],
): void {
  if (!Array.isArray(specs)) refuseOption("subagents must be a list.");
  for (const [position, spec] of (specs as readonly Spec[]).entries()) {
    const { name, description, mode, subagents = [] } = spec as SubAgent;
    if (!name || typeof description !== "string")
      refuseOption(`Subagent ${position + 1} needs a name and a description.`);
    const path = [...above, name];
    if (path.length > MAX_DEPTH)
      refuseOption(`Subagents can be nested ${MAX_DEPTH} deep, and ${path.join(" > ")} is deeper.`);
    if (above.length > 0 && ["background", "url", "graphId"].some((key) => key in spec)) {
      refuseOption(
        `Subagent "${name}" cannot work in the background for "${above.at(-1)}", which may end first. Give it to the root agent.`,
      );
    }
    checkOptions(`Subagent "${name}"`, spec, optionsFor(spec));
    if (![undefined, "isolated", "fork"].includes(mode))
      refuseOption(`The mode of subagent "${name}" must be "isolated" or "fork".`);
    if (specs.findIndex((each) => each.name === name) < position)
      refuseOption(`Two subagents are named "${name}". Rename one.`);
    checkSpecs(subagents, optionNamesOf, path);
  }
}

/** The tools that a subagent and those below it bring of their own, which its parent's rules may name. */
export function toolNamesOf(spec: SubAgent | CompiledSubAgent): string[] {
  if ("runnable" in spec) {
    const info = spec.runnable instanceof Agent ? spec.runnable.info : undefined;
    return info ? [...info.tools.keys(), ...info.provided(SUBAGENT_TOOLS).flat()] : [];
  }
  const own = [spec, ...(spec.middleware ?? [])].flatMap((each) => (each as Middleware).tools ?? []);
  return [...own.map(toolName), ...(spec.subagents ?? []).flatMap(toolNamesOf)];
}
