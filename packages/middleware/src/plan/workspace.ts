import type { PlanStep, Runtime, State } from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { openWorkspace } from "../filesystem/index.ts";
import { toResult } from "./references.ts";

export function offloadedPath(result: ToolMessage): string | undefined {
  return (result.response_metadata as { savedAt?: string }).savedAt;
}

/** A step's result for a reference to use. The plan keeps only a preview of one that was offloaded. */
export async function wholeResult(step: PlanStep | undefined, state: State, runtime: Runtime): Promise<unknown> {
  if (!step?.savedAt) return step?.result;
  const { data, error } = await openWorkspace(state, runtime).readRaw(step.savedAt);
  if (!data) throw new Error(`The result of "${step.id}" can no longer be read. ${error}`);
  return toResult(data.content);
}
