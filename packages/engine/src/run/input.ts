import type { BaseMessage } from "@langchain/core/messages";
import { Command, type Interrupt, isCommand } from "@langchain/langgraph";
import { KeelsonError } from "../contract/errors.ts";
import type { PreparedInput } from "../contract/middleware.ts";
import { isRecord, parseWith, type StandardSchema } from "../contract/schema.ts";
import type { AssembledAgent } from "../graph/assemble.ts";
import { pausesOf, type SavedStep } from "../langgraph/pending-writes.ts";
import { toWrites } from "../state/writes.ts";

const INTERRUPT_ID = /^[0-9a-f]{32}$/;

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
  if (keys.some((key) => INTERRUPT_ID.test(key))) {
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
  let prepared: PreparedInput = {};
  if (resume !== undefined) prepared.resume = answersById(resume, waiting);
  if (update) prepared.update = Object.fromEntries(await toWrites(agent.fields, update, "The input"));
  for (const middleware of agent.middleware) {
    prepared = (await middleware.prepareInput?.(prepared, { interrupts: waiting, agent })) ?? prepared;
  }
  return prepared;
}

/** The input that LangGraph gets. Answers that were stored just before a crash are given again. */
export function toGraphInput(input: unknown, { update, resume }: PreparedInput, saved: SavedStep): unknown {
  if (update && !isCommand(input)) return update;
  const answers = { ...pausesOf(saved).answered, ...resume };
  const answering = Object.keys(answers).length > 0;
  if (!isCommand(input) && !answering) return null;
  return new Command({
    resume: answering ? answers : undefined,
    update,
    goto: isCommand(input) ? input.goto : undefined,
  });
}

/** A steering message passes the same hooks as any other. */
export async function prepareMessages(agent: AssembledAgent, messages: BaseMessage[]): Promise<BaseMessage[]> {
  return (await prepareInput(agent, { messages }, undefined)).update?.messages ?? [];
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
