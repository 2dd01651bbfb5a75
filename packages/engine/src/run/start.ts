import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { isCommand } from "@langchain/langgraph";
import type { RunConfig } from "../agent-types.ts";
import type { Blueprint } from "../blueprint.ts";
import { KeelsonError } from "../errors.ts";
import type { EventBody } from "../events.ts";
import type { AgentGraph } from "../graph/compile.ts";
import type { RunRequest } from "../middleware.ts";
import type { Usage } from "../state/usage.ts";
import { aroundRun } from "./around-run.ts";
import { CHANNEL, pausesOf, writtenTo } from "./head.ts";
import { prepareContext, prepareInput, toGraphInput } from "./input.ts";
import type { Run } from "./run.ts";
import type { Session } from "./session.ts";
import { recoveredWrites, settle } from "./settle.ts";

/** Gives LangGraph an input and a config, and resolves when it has finished with them. */
export type Launch<T> = (input: never, config: RunnableConfig) => Promise<T>;

/** Events wait for the end of the run, so that a pause is announced only once it is stored. */
export async function announceEnd(run: Run): Promise<void> {
  const { listener, saver, stopReason } = run;
  if (!listener) return;
  const emit = (event: EventBody): void => listener({ ...event, agent: [], at: Date.now() });
  const { waiting } = pausesOf(saver?.head && (await saver.getTuple(saver.head)));
  for (const interrupt of waiting) emit({ type: "approval", interrupt });
  if (waiting.length > 0) emit({ type: "done", status: "waiting" });
  else emit(stopReason ? { type: "done", status: "stopped", stopReason } : { type: "done", status: "finished" });
}

/** What the finished part of an unfinished step has spent, which limits must count when the step goes on. */
async function uncommittedUsage(agent: Blueprint, graph: AgentGraph, { head, config }: Session): Promise<Usage[]> {
  const hasTasks = writtenTo(head, CHANNEL.returned).length > 0;
  const recovered = hasTasks ? await recoveredWrites(agent, (await graph.getState(config)).values, head) : [];
  return [
    ...writtenTo<Usage>(head, "usage"),
    ...recovered.flatMap(([key, value]) => (key === "usage" ? [value as Usage] : [])),
  ];
}

/** One run of the graph, on a thread that the session holds. */
export async function startRun<T>(
  agent: Blueprint,
  graph: AgentGraph,
  session: Session,
  input: unknown,
  launch: Launch<T>,
): Promise<T> {
  const { run, head, latest } = session;
  const { onEvent, ...config } = session.config as RunConfig;
  const context = await prepareContext(agent, config.context);
  const prepared = await prepareInput(agent, input, head);
  const isNew = Boolean(prepared.update) && !isCommand(input);
  if (!isNew && !head && !isCommand(input)) {
    throw new KeelsonError(
      "NOTHING_TO_RESUME",
      "There is no stored thread to continue. Check the thread_id, or send a message.",
    );
  }

  run.listener = onEvent;
  const steering = writtenTo<BaseMessage>(head, CHANNEL.inbox).sort((a, b) => sentAt(a) - sentAt(b));
  for (const message of latest ? steering : []) run.inbox.set(message.id, message);
  if (!isNew) for (const usage of await uncommittedUsage(agent, graph, session)) run.spend(usage);
  else if (head && latest && run.saver) await settle(agent, graph, config, head, run.saver.journal);

  const request: RunRequest = { agent, path: [], threadId: config.configurable?.thread_id };
  const ready = toGraphInput(input, prepared, head) as never;
  const result = await aroundRun(request, () => launch(ready, { ...config, context } as RunnableConfig));
  await announceEnd(run);
  return result;
}

function sentAt(message: BaseMessage): number {
  return Number(message.additional_kwargs.sent_at);
}
