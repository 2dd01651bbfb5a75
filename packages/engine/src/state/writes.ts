import { isRecord, KeelsonError, suggest } from "@keelson/common";
import { type BaseMessage, RemoveMessage } from "@langchain/core/messages";
import { isCommand, REMOVE_ALL_MESSAGES, UntrackedValueChannel } from "@langchain/langgraph";
import type { Draft, State, Write } from "../contract/state.ts";
import { overwriteIn } from "../langgraph/updates.ts";
import type { Field, Fields } from "./fields.ts";

/** An update as pairs, whether it is an object, a list of pairs or a `Command`. */
export function entriesOf(update: unknown): Write[] {
  if (isCommand(update)) return entriesOf(update.update);
  if (Array.isArray(update)) return update as Write[];
  return isRecord(update) ? Object.entries(update) : [];
}

/** A hook that returns `{ ...state }` or `[...state.messages, more]` hands old values back. A reducer must not add them again. */
function withoutEcho(entries: Write[], state: State, fields: Fields): Write[] {
  // Nobody writes the state's own `usage` object on purpose, so that shows that the whole state was spread.
  const spread = entries.some(([key, value]) => key === "usage" && value === state.usage);
  return entries.flatMap(([key, value]): Write[] => {
    if (value === state[key] && (spread || (typeof value === "object" && fields.get(key)?.reducer))) return [];
    const known = state.messages;
    const echoed = key === "messages" && Array.isArray(value) && known.every((each, index) => each === value[index]);
    // The last message stays, since it is the one that hooks change in place.
    return [[key, echoed ? (value as BaseMessage[]).slice(Math.max(known.length - 1, 0)) : value]];
  });
}

/** Says who wrote a value that its schema refuses. */
function blaming(author: string, error: unknown): unknown {
  if (!(error instanceof KeelsonError) || error.code !== "INVALID_STATE") return error;
  return new KeelsonError(error.code, `${error.message}. ${author} wrote it.`);
}

async function parseWrite(key: string, field: Field, value: unknown): Promise<unknown> {
  const overwrite = overwriteIn(value);
  if (!overwrite) return field.parse(value);
  if (key !== "messages") return value;
  // As a plain list, an `Overwrite` is checked, given ids and seen by hooks like any other write.
  return field.parse([new RemoveMessage({ id: REMOVE_ALL_MESSAGES }), overwrite.value].flat());
}

/** Checks an update (an object, a list of pairs or a `Command`) against the declared state. */
export async function toWrites(fields: Fields, update: unknown, author: string, state?: State): Promise<Write[]> {
  const writes: Write[] = [];
  const entries = entriesOf(update);
  for (const [key, value] of state ? withoutEcho(entries, state, fields) : entries) {
    const field = fields.get(key);
    if (value === undefined) {
      if (field && !field.reducer) writes.push([key, value]);
    } else if (field) {
      const parsed = await parseWrite(key, field, value).catch((error) => {
        throw blaming(author, error);
      });
      writes.push([key, parsed]);
    } else {
      const text = `${author} wrote "${key}", which no stateSchema declares. ${suggest(key, state ? [...fields.keys(), "jumpTo"] : fields.keys())}`;
      throw new KeelsonError("INVALID_STATE", text);
    }
  }
  return writes;
}

/** The state as it will be once the writes are committed. */
export function applyWrites(fields: Fields, state: State, writes: readonly Write[]): State {
  const next = { ...state };
  for (const key of new Set(writes.map(([each]) => each))) {
    const channel = fields.get(key)?.channel.fromCheckpoint(state[key]);
    if (channel?.update(writes.filter(([each]) => each === key).map(([, value]) => value))) next[key] = channel.get();
  }
  return next;
}

/** The writes that a checkpointer is given: all but those to untracked keys. */
export function storedWrites(fields: Fields, writes: readonly Write[]): Write[] {
  return writes.filter(([key]) => !(fields.get(key)?.channel instanceof UntrackedValueChannel));
}

export function messagesIn(writes: readonly Write[]): BaseMessage[] {
  return writes.flatMap(([key, value]) => (key === "messages" && Array.isArray(value) ? value : []));
}

export function createDraft(fields: Fields, base: State): Draft {
  const draft = {
    state: base,
    update: [] as Write[],
    apply(update: readonly Write[]): void {
      draft.state = applyWrites(fields, draft.state, update);
      draft.update.push(...update);
    },
  };
  return draft;
}
