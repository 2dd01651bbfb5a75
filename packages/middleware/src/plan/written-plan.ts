import { isRecord } from "@keelson/common";
import { endingOf, withFields } from "@keelson/engine";
import { AIMessage } from "@langchain/core/messages";
import { textOf } from "../shared/index.ts";
import { SUBMIT_PLAN } from "./state.ts";

/** The parts of a reply that may hold the plan, likeliest first. Thinking is left out, since it holds drafts. */
function candidatesIn(reply: string): string[] {
  const text = reply.replace(/^[\s\S]*<\/think>/, "");
  // A fence ends at the start of a line: one inside a JSON string is part of the plan.
  const fenced = [...text.matchAll(/```\w*\s*\n([\s\S]*?)\n\s*```/g)].map(([, code = ""]) => code);
  const from = (open: RegExp, close: string): string => text.slice(text.search(open), text.lastIndexOf(close) + 1);
  return [...fenced, from(/\{\s*["']?\w+["']?\s*:/, "}"), from(/\[\s*\{/, "]")];
}

/** An answer may hold JSON too, such as a list of products or a quoted observation, and must not be run. */
function isStep(value: unknown): boolean {
  return isRecord(value) && "id" in value && ("tool" in value || "depends_on" in value);
}

/** The plan in a value: a bare list of steps, the tool's arguments, or those inside a call or other wrapping. */
function unwrap(value: unknown): Record<string, unknown> | undefined {
  if (Array.isArray(value)) return value.some(isStep) ? { steps: value } : undefined;
  if (!isRecord(value)) return undefined;
  if (!Array.isArray(value.steps)) return unwrap(value.arguments ?? value.parameters ?? value.plan);
  return value.steps.some((step) => isStep(step) || (isRecord(step) && "description" in step)) ? value : undefined;
}

/** A plan that a model wrote as text, in a fence or amid prose, perhaps as JSON that is not quite right. */
async function planIn(text: string): Promise<Record<string, unknown> | undefined> {
  const { jsonrepair } = await import("jsonrepair");
  for (const candidate of candidatesIn(text)) {
    try {
      const plan = unwrap(JSON.parse(jsonrepair(candidate)));
      if (plan) return plan;
    } catch {
      // Not JSON, even with repair: try the next.
    }
  }
  return undefined;
}

/** The reply with its plan as a call, if it has one in any form. */
export async function asSubmission(reply: AIMessage): Promise<AIMessage | undefined> {
  if (reply.tool_calls?.length) return reply;
  const [broken] = reply.invalid_tool_calls ?? [];
  // Repair would close a plan that was cut off, and its last steps would be missing unseen.
  const args = endingOf(reply) === "finished" ? await planIn(broken?.args ?? textOf(reply)) : undefined;
  if (!args) return broken && reply;
  const { id, usage_metadata, additional_kwargs } = reply;
  const tool_calls = [{ name: SUBMIT_PLAN, args }];
  return withFields(new AIMessage(""), { id, usage_metadata, additional_kwargs, tool_calls });
}
