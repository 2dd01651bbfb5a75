import type { BaseMessage } from "@langchain/core/messages";
import { REMOVE_ALL_MESSAGES } from "@langchain/langgraph";
import type { Write } from "../contract/state.ts";
import { isFromUser, withFields } from "../transcript/messages.ts";
import { idsIn } from "../transcript/reducer.ts";

function markNew(written: BaseMessage[], stored: readonly BaseMessage[]): BaseMessage[] {
  if (!written.some(isFromUser)) return written;
  const request = stored.findLast(isFromUser)?.id;
  // A hook may add a note at every turn, so the thread is read only for a message that may be in it.
  const mayBeStored = written.some((each) => isFromUser(each) && idsIn(stored).has(each.id));
  const known = new Set(mayBeStored ? stored.filter(isFromUser).map(({ id }) => id) : []);
  const kept = (id: unknown): boolean => written.some((each) => each.id === id && each.type !== "remove");
  const removes = ({ type, id }: BaseMessage): boolean =>
    type === "remove" && (id === REMOVE_ALL_MESSAGES || id === request);
  // A hook that takes the user's request out and puts another in has reworded it.
  if (written.some(removes) && !kept(request)) return written;
  return written.map((message) =>
    isFromUser(message) && !known.has(message.id)
      ? withFields(message, { additional_kwargs: { lc_source: "hook", ...message.additional_kwargs } })
      : message,
  );
}

/** Marks the messages that a hook adds in the user's role, so that nothing takes them for the user's request. */
export function markAdded(writes: readonly Write[], stored: readonly BaseMessage[]): Write[] {
  return writes.map(([key, value]) => [key, key === "messages" ? markNew(value as BaseMessage[], stored) : value]);
}
