import { randomUUID } from "node:crypto";
import { createMiddleware, type Middleware, pairCalls, reduceMessages, withFields } from "@keelson/engine";
import { type BaseMessage, RemoveMessage } from "@langchain/core/messages";
import { REMOVE_ALL_MESSAGES } from "@langchain/langgraph";

function same(a: readonly BaseMessage[], b: readonly BaseMessage[]): boolean {
  return a.length === b.length && a.every((message, index) => message === b[index]);
}

/** The smallest write that turns the stored messages into the mended ones. */
function patchFor(stored: BaseMessage[], mended: BaseMessage[]): BaseMessage[] {
  const [had, keptIds] = [new Set(stored), new Set(mended.map(({ id }) => id))];
  const orphans = stored.filter(({ id }) => !keptIds.has(id)).map(({ id = "" }) => new RemoveMessage({ id }));
  const patch = [...orphans, ...mended.filter((message) => !had.has(message))];
  if (same(reduceMessages(stored, [patch]), mended)) return patch;
  // Results were out of place, or one id was used by several turns.
  return [new RemoveMessage({ id: REMOVE_ALL_MESSAGES }), ...mended];
}

/** Before a run, answers calls that have no result with "outcome unknown", and drops results that have no call. */
export function patchToolCallsMiddleware(): Middleware {
  return createMiddleware({
    name: "PatchToolCallsMiddleware",
    beforeAgent({ messages }) {
      const mended = pairCalls(messages).map((message) =>
        message.id ? message : withFields(message, { id: randomUUID() }),
      );
      return same(messages, mended) ? undefined : { messages: patchFor(messages, mended) };
    },
  });
}
