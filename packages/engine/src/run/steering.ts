import { randomUUID } from "node:crypto";
import { KeelsonError } from "@keelson/common";
import { HumanMessage } from "@langchain/core/messages";
import { REMOVE_ALL_MESSAGES } from "@langchain/langgraph";
import type { PendingSteering } from "../contract/agent-types.ts";
import type { AgentGraph, Compiled } from "../graph/compile.ts";
import { steeringMessage } from "../thread/inbox.ts";
import { checkpointerOf, requireCheckpointer, threadsOf } from "./hold-thread.ts";
import { prepareInput } from "./input.ts";

/** Stores a message in the thread's inbox. Resolves to true if a run has the thread, and so will read it. */
export async function steer(
  { agent, graph }: Compiled,
  threadId: string,
  text: string,
  id: string = randomUUID(),
): Promise<boolean> {
  // Providers refuse an empty message, and it would be sent again with every later request.
  if (String(text ?? "").trim() === "") {
    throw new KeelsonError("INVALID_INPUT", "A steering message cannot be empty.");
  }
  // A message with LangGraph's special id would erase the transcript.
  if (typeof id !== "string" || id === "" || id === REMOVE_ALL_MESSAGES) {
    throw new KeelsonError(
      "INVALID_INPUT",
      `A steering message cannot have the id ${JSON.stringify(id)}. Give a string of your own, such as a UUID.`,
    );
  }
  const { locks, inboxes } = threadsOf(graph);
  let status: string | undefined;
  await inboxes.send(threadId, async () => {
    const message = new HumanMessage({ id, content: text, additional_kwargs: { lc_source: "steer" } });
    const { update } = await prepareInput(agent, { messages: [message] }, undefined);
    if (!locks.holder(threadId)?.isLive) requireCheckpointer(graph);
    status = locks.holder(threadId) ? undefined : await inboxes.store.threadStatus(threadId);
    if (status === "missing") {
      throw new KeelsonError("THREAD_NOT_FOUND", "There is no such thread to steer. Send it a message.");
    }
    return update?.messages ?? [];
  });
  const run = locks.holder(threadId);
  run?.inbox?.notify();
  return run?.isLive ?? status === "busy";
}

export async function pendingSteering(graph: AgentGraph, thread_id: string): Promise<PendingSteering[]> {
  const { inboxes } = threadsOf(graph);
  const latest = await checkpointerOf(graph)?.getTuple({ configurable: { thread_id, checkpoint_ns: "" } });
  const waiting = await inboxes.catchUp(thread_id, latest);
  return waiting.map((entry) => ({ id: entry.id, text: steeringMessage(entry).text, sentAt: entry.sentAt }));
}

export async function withdrawSteering(graph: AgentGraph, threadId: string, id: string): Promise<boolean> {
  const { locks, inboxes } = threadsOf(graph);
  await pendingSteering(graph, threadId);
  return inboxes.inOrder(threadId, (waiting) => {
    const isFree = waiting.some((entry) => entry.id === id) && !locks.holder(threadId)?.inbox?.hasTaken(id);
    return isFree && inboxes.store.withdraw(threadId, id);
  });
}
