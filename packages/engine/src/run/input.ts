import { isRecord, KeelsonError } from "@keelson/common";
import { type Command, type Interrupt, isCommand } from "@langchain/langgraph";
import { callingHook } from "../contract/hook-errors.ts";
import type { PreparedInput } from "../contract/middleware.ts";
import { parseWith, type StandardSchema } from "../contract/schema.ts";
import type { Write } from "../contract/state.ts";
import type { AssembledAgent } from "../graph/assemble.ts";
import type { Compiled } from "../graph/compile.ts";
import { isInterruptId, pausesOf, type SavedStep } from "../langgraph/pending-writes.ts";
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
  // A command's update is stored on the paused step, which could never be resumed if a reducer refused that update.
  if (command && prepared.update && thread.saved) {
    applyWrites(agent.fields, (await graph.getState(thread.config)).values, Object.entries(prepared.update));
  }
  return { ...prepared, command, isNew: Boolean(prepared.update) && !command };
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
