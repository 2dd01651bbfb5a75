import { acceptedInput } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import type { Run } from "../records/run.ts";
import { agentOf, type Service } from "../service.ts";
import type { RunRequest } from "./request.ts";

/** The messages of an input that has been checked. */
export function messagesOf(input: Record<string, unknown> | undefined): BaseMessage[] {
  return [input?.messages ?? []].flat().filter((each): each is BaseMessage => (each as BaseMessage).type !== "remove");
}

/** A thread's messages, with those of an input that it has accepted and not merged yet. */
export async function heldMessages({ checkpointer }: Service, thread_id: string): Promise<BaseMessage[]> {
  const accepted = acceptedInput((await checkpointer.getTuple({ configurable: { thread_id } }))?.checkpoint);
  return [...(await checkpointer.threads.read(thread_id)).messages, ...messagesOf(accepted)];
}

/** If a run ended before it stored a person's message, that message waits in the inbox for the next run. */
export async function keepUnsent(service: Service, run: Run, request: RunRequest | undefined): Promise<void> {
  const { thread_id, assistant_id } = run;
  if (!request?.keepsInput || !service.agents.has(assistant_id)) return;
  if (!(await service.checkpointer.threads.get(thread_id))) return;
  const held = new Set((await heldMessages(service, thread_id)).map(({ id }) => id));
  for (const { id, text } of messagesOf(request.input)) {
    if (!held.has(id)) await agentOf(service, assistant_id).steer(text, { configurable: { thread_id } }, { id });
  }
}
