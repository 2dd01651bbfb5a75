// A step of a conversation spans several checkpoints, most of which add no message. Here it is one row.
import { acceptedInput, callsOf, isFromUser } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import { type CheckpointTuple, emptyCheckpoint, START } from "@langchain/langgraph";
import { KeelsonError } from "keelson";
import type { ThreadInfo } from "keelson/sqlite";
import { messagesOf } from "../runs/unsent.ts";
import type { Service } from "../service.ts";
import { agentFor, deleteThread } from "../threads.ts";
import type { Step } from "../wire/view.ts";
import type { Visit } from "./workspace.ts";

interface StoredStep {
  messages: BaseMessage[];
  /** The last checkpoint without these messages. */
  before: CheckpointTuple;
  /** The last checkpoint with these messages and no later ones. */
  after: CheckpointTuple;
}

/** Where a fork starts: at a checkpoint, just before a message, or just after the step that added one. */
export interface ForkPoint {
  checkpoint_id?: string | undefined;
  before?: string | undefined;
  after?: string | undefined;
}

/** The steps that led to a checkpoint, the latest first. */
async function* stepsOf({ service: { checkpointer }, thread }: Visit, from?: string): AsyncGenerator<StoredStep> {
  let tuple = await checkpointer.getTuple({ configurable: { thread_id: thread.id, checkpoint_id: from } });
  let after: CheckpointTuple | undefined;
  while (tuple?.parentConfig) {
    if (!acceptedInput(tuple.checkpoint)) after ??= tuple;
    const before: CheckpointTuple | undefined = await checkpointer.getTuple(tuple.parentConfig);
    const written = (before?.pendingWrites ?? []).flatMap(([, channel, value]) =>
      channel === "messages" ? value : [],
    );
    const messages = messagesOf({ messages: written }).filter((each) => each.type);
    if (before && messages.length > 0) {
      yield { messages, before, after: after ?? tuple };
      after = undefined;
    }
    tuple = before;
  }
}

function gistOf(messages: BaseMessage[]): Pick<Step, "kind" | "text"> {
  const results = messages.filter(({ type }) => type === "tool");
  const last = messages.findLast(({ type }) => type === "ai") ?? (messages.at(-1) as BaseMessage);
  const names = (named: readonly { name?: string | undefined }[]): string => named.map(({ name }) => name).join(", ");
  if (callsOf(last).length > 0) return { kind: "calls", text: names(callsOf(last)) };
  if (results.length > 0) return { kind: "results", text: names(results) };
  return { kind: last.type === "ai" ? "answer" : isFromUser(last) ? "user" : "note", text: last.text };
}

/** A page of steps. `next` is the `from` of the page after it. */
export async function listSteps(visit: Visit, limit: number, from?: string): Promise<{ steps: Step[]; next?: string }> {
  const steps: Step[] = [];
  let next = "";
  for await (const { messages, before, after } of stepsOf(visit, from)) {
    if (steps.length === limit) return { steps, next };
    const { kind, text } = gistOf(messages);
    steps.push({
      checkpoint_id: after.checkpoint.id,
      created_at: after.checkpoint.ts,
      kind,
      text: text.slice(0, 200).toWellFormed(),
    });
    next = before.checkpoint.id;
  }
  return { steps };
}

async function checkpointAt(visit: Visit, { checkpoint_id, before, after }: ForkPoint): Promise<string | undefined> {
  const wanted = before ?? after;
  if (wanted === undefined) return checkpoint_id;
  const head = await visit.service.checkpointer.getTuple({ configurable: { thread_id: visit.thread.id } });
  let found = before && messagesOf(acceptedInput(head?.checkpoint)).some(({ id }) => id === before) ? head : undefined;
  // A message can be written again later, so the search goes on to its first time.
  for await (const step of stepsOf(visit))
    if (step.messages.some(({ id }) => id === wanted)) found = before ? step.before : step.after;
  if (found) return found.checkpoint.id;
  throw new KeelsonError(
    "CHECKPOINT_NOT_FOUND",
    "The thread has no checkpoint at that message. It may have been pruned.",
  );
}

/** Takes out the input that a thread had accepted and not merged yet, and resolves to it. */
async function dropInput({ checkpointer }: Service, thread_id: string): Promise<Record<string, unknown> | undefined> {
  const tuple = await checkpointer.getTuple({ configurable: { thread_id } });
  const input = acceptedInput(tuple?.checkpoint);
  if (!tuple?.metadata || !input) return undefined;
  await checkpointer.threads.rollback(thread_id, tuple.checkpoint.id);
  const { [START]: _value, ...channel_values } = tuple.checkpoint.channel_values;
  const { [START]: _version, ...channel_versions } = tuple.checkpoint.channel_versions;
  const { id, ts } = emptyCheckpoint();
  const metadata = { ...tuple.metadata, source: "update" as const, step: tuple.metadata.step + 1 };
  await checkpointer.put(tuple.config, { ...tuple.checkpoint, id, ts, channel_values, channel_versions }, metadata, {});
  return input;
}

/** Forks a thread so that the fork holds what was in view at that point, and no message that was on its way. */
export async function branch(visit: Visit, point: ForkPoint, title: string | undefined): Promise<ThreadInfo> {
  const { service, thread } = visit;
  const { threads } = service.checkpointer;
  const checkpointId = await checkpointAt(visit, point);
  const fork = await threads.fork(thread.id, { checkpointId, title, metadata: { forked_from: thread.id } });
  const [agent, config] = [agentFor(service, fork), { configurable: { thread_id: fork.id } }];
  try {
    const input = await dropInput(service, fork.id);
    // An input may bring files and several messages. What came before the chosen message stays.
    const place = messagesOf(input).findIndex(({ id }) => id === point.before);
    if (place > 0 || (place === 0 && Object.keys(input ?? {}).length > 1))
      await agent.updateState(config, { ...input, messages: messagesOf(input).slice(0, place) });
    for (const { id } of await agent.pendingSteering(config)) await agent.withdrawSteering(id, config);
  } catch (error) {
    await deleteThread(service, fork.id);
    throw error;
  }
  return (await threads.get(fork.id)) ?? fork;
}
