import { isRecord, KeelsonError } from "@keelson/common";
import { type Checkpoint, type Command, type Interrupt, isCommand } from "@langchain/langgraph";
import { callingHook } from "../contract/hook-errors.ts";
import type { PreparedInput } from "../contract/middleware.ts";
import { parseWith, type StandardSchema } from "../contract/schema.ts";
import type { Write } from "../contract/state.ts";
import type { AssembledAgent } from "../graph/assemble.ts";
import type { AgentGraph, Compiled } from "../graph/compile.ts";
import { TOOLS_NODE } from "../graph/route.ts";
import { isInterruptId, pausesOf, type SavedStep, scheduledTasks } from "../langgraph/pending-writes.ts";
import { refuseUnstorable } from "../langgraph/storable.ts";
import { overwriteIn } from "../langgraph/updates.ts";
import { applyWrites, entriesOf, storedWrites, toWrites } from "../state/writes.ts";
import type { HeldThread } from "./hold-thread.ts";

const MOST_MESSAGES = 50_000;

/** Refuses an input with too many messages, before any of them is looked at. */
export function checkMessageCount(update: unknown): void {
  const lists = entriesOf(update)
    .filter(([key]) => key === "messages")
    .map(([, value]) => overwriteIn(value)?.value ?? value);
  const count = lists.reduce<number>((sum, list) => sum + (Array.isArray(list) ? list.length : 1), 0);
  if (count <= MOST_MESSAGES) return;
  const text = `An input may have ${MOST_MESSAGES} messages, and this has ${count}. A stored thread needs only the new ones.`;
  throw new KeelsonError("INVALID_INPUT", text);
}

/** What a checkpointer is given of an input. */
export function storedInput({ fields }: AssembledAgent, { update = {}, resume = {} }: PreparedInput): Write[] {
  const answers = Object.values(resume).map((answer): Write => ["resume", answer]);
  return [...storedWrites(fields, Object.entries(update)), ...answers];
}

/** Binds each answer to the pause that it is for. LangGraph would give a bare answer to every task that waits. */
function answersById(resume: unknown, waiting: readonly Interrupt<unknown>[]): Record<string, unknown> {
  const ids = waiting.map(({ id }) => id as string);
  if (ids.length === 0) {
    throw new KeelsonError(
      "NOTHING_TO_RESUME",
      "This thread waits for no answer. Send a message, or null to continue.",
    );
  }
  const keys = isRecord(resume) ? Object.keys(resume) : [];
  if (keys.some(isInterruptId)) {
    const stale = keys.find((key) => !ids.includes(key));
    if (!stale) return resume as Record<string, unknown>;
    throw new KeelsonError(
      "STALE_RESUME",
      `Interrupt "${stale}" is unknown or already answered. Waiting: ${ids.join(", ")}.`,
    );
  }
  if (ids.length === 1) return { [ids[0] as string]: resume };
  const text = `${ids.length} interrupts are waiting. Answer by id, as in resume: { "${ids[0]}": … }.`;
  throw new KeelsonError("AMBIGUOUS_RESUME", text);
}

/** Checks an input and passes it through every `prepareInput` hook. Nothing has been stored yet. */
export async function prepareInput(agent: AssembledAgent, input: unknown, saved: SavedStep): Promise<PreparedInput> {
  if (input !== null && input !== undefined && !isRecord(input)) {
    throw new KeelsonError(
      "INVALID_INPUT",
      'The input must be an object such as { messages: "Hello" }, a Command, or null.',
    );
  }
  const { waiting } = pausesOf(saved);
  const { resume, update } = isCommand(input) ? input : { resume: undefined, update: input };
  checkMessageCount(update);
  let prepared: PreparedInput = {};
  if (resume !== undefined) prepared.resume = answersById(resume, waiting);
  if (update) prepared.update = Object.fromEntries(await toWrites(agent.fields, update, "The input"));
  for (const middleware of agent.middleware) {
    const call = middleware.prepareInput?.bind(middleware, prepared, { interrupts: waiting, agent });
    if (call) prepared = (await callingHook(`${middleware.name}.prepareInput`, call)) ?? prepared;
  }
  return prepared;
}

export interface CheckedInput extends PreparedInput {
  /** True for an input that starts at the top of the graph. A `Command` or `null` goes on from where the thread stands. */
  isNew: boolean;
  command: Command | undefined;
}

/**
 * Refuses to go on from a step that `deepagents`, or an agent with other middleware, left unfinished.
 * LangGraph would skip that step, and the answer to its pause, as if all were done.
 */
function refuseForeignStep({ nodes }: AgentGraph, checkpoint: Checkpoint): void {
  const foreign = scheduledTasks(checkpoint).find(
    ({ node, args }) => !(node in nodes) || (node === TOOLS_NODE && isRecord(args) && !("id" in args)),
  );
  if (!foreign) return;
  const text = `The thread stopped in a "${foreign.node}" step that this agent cannot continue, since deepagents or an agent with other middleware began it. Finish the step with that agent, or send a new message, which cancels it.`;
  throw new KeelsonError("UNKNOWN_NODE", text);
}

/** `prepareInput`, and then the checks that need the thread. */
export async function checkInput(
  { agent, graph }: Compiled,
  thread: HeldThread,
  input: unknown,
): Promise<CheckedInput> {
  const prepared = await prepareInput(agent, input, thread.saved);
  refuseUnstorable(thread.run.saver?.problemIn(storedInput(agent, prepared)));
  const command = isCommand(input) ? input : undefined;
  if (!prepared.update && !command && !thread.saved) {
    const text = "There is no stored thread to continue. Check the thread_id, or send a message.";
    throw new KeelsonError("NOTHING_TO_RESUME", text);
  }
  const isNew = Boolean(prepared.update) && !command;
  const saysWhereToGo = !prepared.resume && [command?.goto ?? []].flat().length > 0;
  if (thread.saved && !isNew && !saysWhereToGo) refuseForeignStep(graph, thread.saved.checkpoint);
  // A command's update is stored on the paused step, which could never be resumed if a reducer refused that update.
  if (command && prepared.update && thread.saved) {
    applyWrites(agent.fields, (await graph.getState(thread.config)).values, Object.entries(prepared.update));
  }
  return { ...prepared, command, isNew };
}

/** The run's context, checked against every schema and with their defaults filled in. */
export async function prepareContext(agent: AssembledAgent, given: unknown): Promise<unknown> {
  if (agent.contextSchemas.length === 0) return given;
  const parsed: unknown[] = [];
  for (const schema of agent.contextSchemas) {
    parsed.unshift(await parseWith(schema as StandardSchema, given ?? {}, "INVALID_CONTEXT", "The run's context"));
  }
  return Object.assign({}, given, ...parsed);
}
