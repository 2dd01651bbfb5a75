import { randomUUID } from "node:crypto";
import { sameItems } from "@keelson/common";
import { createMiddleware, type Draft, incremental, type Middleware, pairCalls, withFields } from "@keelson/engine";
import { type BaseMessage, RemoveMessage } from "@langchain/core/messages";
import { REMOVE_ALL_MESSAGES } from "@langchain/langgraph";

/** How many of the first messages are known to need no repair. */
const soundLength = incremental(0, (from, messages) => {
  const rest = messages.slice(from);
  return rest.every(({ id }) => id) && sameItems(rest, pairCalls(messages, from)) ? messages.length : from;
});

/** The smallest write that turns the stored messages into the mended ones. */
function patchFor(draft: Draft, mended: BaseMessage[]): BaseMessage[] {
  const stored = draft.state.messages;
  const [had, keptIds] = [new Set(stored), new Set(mended.map(({ id }) => id))];
  const orphans = stored.filter(({ id }) => !keptIds.has(id)).map(({ id = "" }) => new RemoveMessage({ id }));
  const patch = [...orphans, ...mended.filter((message) => !had.has(message))];
  draft.apply([["messages", patch]]);
  if (sameItems(draft.state.messages, mended)) return patch;
  // Results were out of place, or one id was used by several turns.
  return [new RemoveMessage({ id: REMOVE_ALL_MESSAGES }), ...mended];
}

/** Before a run, answers calls that have no result with "outcome unknown", and drops results that have no call. */
export function patchToolCallsMiddleware(): Middleware {
  return createMiddleware({
    name: "PatchToolCallsMiddleware",
    role: "base",
    beforeAgent(state, runtime) {
      if (soundLength(state.messages) === state.messages.length) return undefined;
      const mended = pairCalls(state.messages).map((each) => (each.id ? each : withFields(each, { id: randomUUID() })));
      return { messages: patchFor(runtime.draft(state), mended) };
    },
  });
}
