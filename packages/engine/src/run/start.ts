import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { isCommand } from "@langchain/langgraph";
import type { RunConfig } from "../contract/agent-types.ts";
import { KeelsonError } from "../contract/errors.ts";
import type { EngineEvent } from "../contract/events.ts";
import type { RunRequest } from "../contract/middleware.ts";
import type { Usage } from "../contract/state.ts";
import type { AssembledAgent } from "../graph/assemble.ts";
import type { AgentGraph } from "../graph/compile.ts";
import type { Run } from "../graph/run.ts";
import { CHANNEL, pausesOf, writtenTo } from "../langgraph/pending-writes.ts";
import type { HeldThread } from "./hold-thread.ts";
import { prepareContext, prepareInput, toGraphInput } from "./input.ts";
import { closeUnfinishedStep, recoveredWrites } from "./recover.ts";
import { withRunHooks } from "./wrap-run.ts";

/** Gives LangGraph an input and a config, and resolves when it has finished with them. */
export type Launch<T> = (input: never, config: RunnableConfig) => Promise<T>;

/** Events wait for the end of the run, so that a pause is announced only once it is stored. */
export async function announceEnd(run: Run): Promise<void> {
  const { listener, saver, stopReason } = run;
  if (!listener) return;
  const emit = (event: EngineEvent): void => listener({ ...event, agent: [], at: Date.now() });
  const { waiting } = pausesOf(saver?.saved && (await saver.getTuple(saver.saved)));
  for (const interrupt of waiting) emit({ type: "approval", interrupt });
  if (waiting.length > 0) emit({ type: "done", status: "waiting" });
  else emit(stopReason ? { type: "done", status: "stopped", stopReason } : { type: "done", status: "finished" });
}

/** What the finished part of an unfinished step has spent, which limits must count when the step goes on. */
async function uncommittedUsage(
  agent: AssembledAgent,
  graph: AgentGraph,
  { saved, config }: HeldThread,
): Promise<Usage[]> {
  const hasTasks = writtenTo(saved, CHANNEL.returned).length > 0;
  const recovered = hasTasks ? await recoveredWrites(agent, (await graph.getState(config)).values, saved) : [];
  return [
    ...writtenTo<Usage>(saved, "usage"),
    ...recovered.flatMap(([key, value]) => (key === "usage" ? [value as Usage] : [])),
  ];
}

/** One run of the graph, on a thread that the thread holds. */
export async function startRun<T>(
  agent: AssembledAgent,
  graph: AgentGraph,
  thread: HeldThread,
  input: unknown,
  launch: Launch<T>,
): Promise<T> {
  const { run, saved, latest } = thread;
  const { onEvent, ...config } = thread.config as RunConfig;
  const context = await prepareContext(agent, config.context);
  const prepared = await prepareInput(agent, input, saved);
  const isNew = Boolean(prepared.update) && !isCommand(input);
  if (!isNew && !saved && !isCommand(input)) {
    throw new KeelsonError(
      "NOTHING_TO_RESUME",
      "There is no stored thread to continue. Check the thread_id, or send a message.",
    );
  }

  run.listener = onEvent;
  const steering = writtenTo<BaseMessage>(saved, CHANNEL.inbox).sort((a, b) => sentAt(a) - sentAt(b));
  for (const message of latest ? steering : []) run.inbox.set(message.id, message);
  if (!isNew) for (const usage of await uncommittedUsage(agent, graph, thread)) run.spend(usage);
  else if (saved && latest && run.saver) await closeUnfinishedStep(agent, graph, config, saved, run.saver.journal);

  const request: RunRequest = { agent, path: [], threadId: config.configurable?.thread_id };
  const ready = toGraphInput(input, prepared, saved) as never;
  const result = await withRunHooks(request, () => launch(ready, { ...config, context } as RunnableConfig));
  await announceEnd(run);
  return result;
}

function sentAt(message: BaseMessage): number {
  return Number(message.additional_kwargs.sent_at);
}
