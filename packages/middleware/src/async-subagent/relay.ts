import { isRecord } from "@keelson/common";
import type { ToolContext } from "@keelson/engine";
import type { Interrupt } from "@langchain/langgraph";
import { approvalsIn } from "../human-in-the-loop/index.ts";
import type { Handle, Progress } from "./task.ts";

/** An agent on a server names itself, perhaps as its parent does. The person needs to know which subagent asks. */
function askedBy(agent: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  if (value.type === "tool_approval") return { ...value, agent };
  if (!Array.isArray(value.actionRequests)) return value;
  return { ...value, actionRequests: value.actionRequests.map((request) => ({ ...request, agent })) };
}

/** False if the task has moved on to other calls since the person was asked. A decision is bound to its call's id. */
function isAbout(pause: Interrupt<unknown>, answer: unknown): boolean {
  const decisions: unknown[] = isRecord(answer) ? [answer.decisions ?? answer].flat() : [];
  return approvalsIn(pause).every(
    ({ id }, position) => (decisions[position] as { id?: string } | undefined)?.id === id,
  );
}

/** Pauses the parent with a task's question, so that it is answered as any other is, and passes the answer on. */
export async function relayPause(
  handle: Handle,
  agentName: string,
  progress: Progress,
  { runtime, idempotencyKey }: ToolContext<unknown>,
): Promise<Progress> {
  const { pause } = progress;
  if (!pause) return progress;
  if (!runtime.canPause) {
    return { ...progress, answer: "It needs a person's answer, which an agent with no checkpointer cannot wait for." };
  }
  const answer = runtime.interrupt(askedBy(agentName, pause.value));
  return isAbout(pause, answer) ? handle.answer(pause, answer, idempotencyKey) : progress;
}
