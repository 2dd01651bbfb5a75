// A stored thread, step by step: the checkpoints that lead to its head, each followed by the subagents that it started.
import type { BaseMessage } from "@langchain/core/messages";
import type { BaseCheckpointSaver, CheckpointTuple } from "@langchain/langgraph";
import { tupleWithoutMarks, withoutMarks } from "../langgraph/marks.ts";
import { CHANNEL, COMMAND_TASK, snapshotIn, writtenTo } from "../langgraph/pending-writes.ts";
import { lastTurn } from "../transcript/messages.ts";
import { reduceMessages } from "../transcript/reducer.ts";
import { CARRIED, type Page } from "./notes.ts";

export interface Step {
  tuple: CheckpointTuple;
  isRoot: boolean;
  /** For a subagent, the calls that started it and those above it. */
  callIds: string[];
  messages: BaseMessage[];
  /** The messages once the update of a resuming `Command` is in, as the step's tasks then see them. */
  resumed: BaseMessage[];
  /** Oldest first. */
  pages: (Page & { task: string })[];
}

const namespaceOf = ({ config }: CheckpointTuple): string => config.configurable?.checkpoint_ns ?? "";
const parentOf = ({ parentConfig }: CheckpointTuple): string => parentConfig?.configurable?.checkpoint_id ?? "";

export function pagesOf({ pendingWrites = [] }: CheckpointTuple): Step["pages"] {
  const pages = pendingWrites.flatMap(([task, channel, page]) =>
    channel === CHANNEL.record ? { ...(page as Page), task } : [],
  );
  return pages.sort((a, b) => a.at - b.at);
}

function callIdsOf(line: readonly CheckpointTuple[]): string[] {
  for (const tuple of line) {
    for (const note of pagesOf(tuple).flatMap(({ notes }) => notes))
      if (note.kind === "request" && note.first) return note.first.callIds;
  }
  return [];
}

/** The checkpoint of the graph around a subagent's, which is the one with the longest namespace. */
function callerOf(tuple: CheckpointTuple): string | undefined {
  const around = Object.entries(tuple.metadata?.parents ?? {}).filter(([ns]) => ns !== namespaceOf(tuple));
  return around.sort(([a], [b]) => b.length - a.length)[0]?.[1];
}

async function messagesAt(saver: BaseCheckpointSaver, { config }: CheckpointTuple): Promise<BaseMessage[]> {
  const { messages } = withoutMarks(await saver.getDeltaChannelHistory({ config, channels: ["messages"] }));
  return reduceMessages(
    snapshotIn(messages?.seed) ?? [],
    (messages?.writes ?? []).map(([, , value]) => value),
  );
}

export async function walkThread(saver: BaseCheckpointSaver, thread_id: string): Promise<Step[]> {
  // The head is read first, so that a run which goes on meanwhile adds only checkpoints that are not looked at.
  const head = tupleWithoutMarks(await saver.getTuple({ configurable: { thread_id, checkpoint_ns: "" } }));
  if (!head) return [];
  const byId = new Map<string, CheckpointTuple>();
  const latest = new Map<string, CheckpointTuple>();
  for await (const tuple of saver.list({ configurable: { thread_id } })) {
    tupleWithoutMarks(tuple);
    const [ns, { id }] = [namespaceOf(tuple), tuple.checkpoint];
    byId.set(id, tuple);
    if (ns && id > (latest.get(ns)?.checkpoint.id ?? "")) latest.set(ns, tuple);
  }
  const lineTo = (last: CheckpointTuple): CheckpointTuple[] => {
    const line: CheckpointTuple[] = [];
    for (let at: CheckpointTuple | undefined = last; at; at = byId.get(parentOf(at))) line.push(at);
    return line.reverse();
  };
  const started = new Map<string | undefined, { line: CheckpointTuple[]; callIds: string[] }[]>();
  for (const last of latest.values()) {
    const line = lineTo(last);
    started.set(callerOf(last), [...(started.get(callerOf(last)) ?? []), { line, callIds: callIdsOf(line) }]);
  }

  const steps: Step[] = [];
  async function visit(line: readonly CheckpointTuple[], callIds: string[]): Promise<void> {
    let before: Step | undefined;
    for (const tuple of line) {
      const messages: BaseMessage[] =
        snapshotIn(tuple.checkpoint.channel_values.messages) ??
        (before ? withWrites(before.messages, before.tuple) : await messagesAt(saver, tuple));
      const resumed = withWrites(messages, {
        pendingWrites: tuple.pendingWrites?.filter(([task]) => task === COMMAND_TASK),
      });
      const pages = pagesOf(tuple).filter(({ task }) => !task.startsWith(CARRIED));
      before = { tuple, isRoot: !namespaceOf(tuple), callIds, messages, resumed, pages };
      steps.push(before);
      // Subagents go in the order of their calls, and a plan's by their steps' ids, however they raced.
      const calls = lastTurn(messages).open;
      const idOf = (each: { callIds: string[] }): string => each.callIds.at(-1) ?? "";
      const rank = (id: string): number => calls.findIndex((call) => id === call.id || id.startsWith(`${call.id}-`));
      const inside = (started.get(tuple.checkpoint.id) ?? []).filter((each) => each.callIds.length > 0);
      inside.sort((a, b) => rank(idOf(a)) - rank(idOf(b)) || idOf(a).localeCompare(idOf(b), "en", { numeric: true }));
      for (const each of inside) await visit(each.line, each.callIds);
    }
  }
  await visit(lineTo(head), []);
  return steps;
}

function withWrites(messages: BaseMessage[], saved: Pick<CheckpointTuple, "pendingWrites">): BaseMessage[] {
  const writes = writtenTo(saved, "messages");
  return writes.length > 0 ? reduceMessages(messages, writes) : messages;
}
