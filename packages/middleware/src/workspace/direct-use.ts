// Lets tools and hooks call the backend object itself, and commits what they change in `files` with their own writes.
import { type BackendScope, CurrentCall } from "@keelson/backends";
import {
  describeError,
  type Middleware,
  type Runtime,
  type ToolOutcome,
  toolError,
  type Write,
  withFields,
} from "@keelson/engine";
import { Command, isGraphBubbleUp } from "@langchain/langgraph";
import type { FileWrites } from "./conflicts.ts";
import { checkedNow, filesSchema, stampingWrites } from "./state.ts";

export function scopeOf(state: object, { store, context, configurable, signal }: Partial<Runtime>): BackendScope {
  return { state: state as BackendScope["state"], store, context, configurable, signal };
}

export const directUse: Pick<Middleware<typeof filesSchema>, "wrapHook" | "wrapModelCall" | "wrapToolCall"> = {
  async wrapHook(state, runtime, handler) {
    const call = new CurrentCall(scopeOf(state, runtime));
    const writes = await call.run(handler);
    return call.filesUpdate ? [["files", checkedNow(call.filesUpdate)], ...writes] : writes;
  },

  async wrapModelCall(request, handler) {
    const call = new CurrentCall(scopeOf(request.state, request.runtime));
    const reply = await call.run(() => handler(request));
    return call.filesUpdate ? new Command({ update: { files: checkedNow(call.filesUpdate) } }) : reply;
  },

  async wrapToolCall(request, handler) {
    const call = new CurrentCall(scopeOf(request.state, request.runtime));
    const result = await call
      .run(() => stampingWrites(request, () => handler(request)))
      .catch((error) => {
        if (!call.filesUpdate || isGraphBubbleUp(error) || request.runtime.signal.aborted) throw error;
        // What a tool wrote before it failed stays, as it would on a disk.
        return toolError(request.toolCall, describeError(error));
      });
    if (!call.filesUpdate) return result;

    let outcome: ToolOutcome = { message: result, update: [["files", call.filesUpdate]] };
    // The workspace's own hook holds the permissions, which do not apply to the backend object.
    for (const guard of request.runtime.agent.middleware.toReversed()) {
      if (guard.stateSchema !== filesSchema) outcome = (await guard.guardWrites?.(outcome, request)) ?? outcome;
    }
    const writes = outcome.update.map(
      ([key, value]): Write => [key, key === "files" ? checkedNow(value as FileWrites, request) : value],
    );
    const message = withFields(outcome.message, { tool_call_id: request.toolCall.id });
    return new Command({ update: [...writes, ["messages", [message]]] });
  },
};
