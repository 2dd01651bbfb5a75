import { Agent, type AnyMiddleware, type Middleware, type ModelSource, nameOf, type Tool } from "@keelson/engine";
import type { SystemMessage } from "@langchain/core/messages";
import type { InterruptOn } from "../human-in-the-loop/index.ts";
import type { FilesystemPermission } from "../workspace/index.ts";

interface Named {
  name: string;
  /** Tells the model when to use it. */
  description: string;
  /** `"fork"` also gives it the parent's conversation. By default it sees its task alone. */
  mode?: "isolated" | "fork";
}

/** A subagent that Keelson assembles. What it leaves out, it takes from its parent. */
export interface SubAgent extends Named {
  systemPrompt?: string | SystemMessage;
  model?: ModelSource;
  contextWindow?: number;
  tools?: readonly Tool[];
  middleware?: readonly AnyMiddleware[];
  /** Adds to the parent's rules. */
  interruptOn?: InterruptOn;
  /** Adds to the parent's rules. */
  permissions?: readonly FilesystemPermission[];
  /** Folders of skills. Only `general-purpose` and a fork have the parent's otherwise. */
  skills?: readonly string[];
  responseFormat?: unknown;
}

/** A subagent that is already built: a Keelson agent, or any runnable from `{ messages }` to `{ messages }`. */
export interface CompiledSubAgent extends Named {
  runnable: { invoke(input: never, config?: never): Promise<unknown> };
}

export const GENERAL_PURPOSE: SubAgent = {
  name: "general-purpose",
  description: "Has your tools. For research or any work of many steps.",
};

export const DECLARED_OPTIONS = [
  ...["name", "description", "mode", "systemPrompt", "model", "contextWindow", "tools", "middleware"],
  ...["interruptOn", "permissions", "skills", "responseFormat"],
];
export const COMPILED_OPTIONS = ["name", "description", "mode", "runnable"];

/** The tools that a subagent brings of its own, which its parent's rules may name. */
export function toolNamesOf(spec: SubAgent | CompiledSubAgent): string[] {
  const own: { tools?: readonly Tool[]; middleware?: readonly AnyMiddleware[] } =
    "runnable" in spec ? (spec.runnable instanceof Agent ? spec.runnable.spec : {}) : spec;
  return [own, ...(own.middleware ?? [])].flatMap((each) => (each as Middleware).tools ?? []).map(nameOf);
}
