// Lets tools and hooks call the backend object itself, and commits what they change in `files` with their own writes.
import { type BackendScope, CurrentCall } from "@keelson/backends";
import { describeError, type Middleware, type Runtime, toolError } from "@keelson/engine";
import { Command, isGraphBubbleUp } from "@langchain/langgraph";
import { checkedNow, type filesSchema, stampingWrites } from "./state.ts";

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
    try {
      const result = await call.run(() => stampingWrites(request, () => handler(request)));
      return call.filesUpdate ? new Command({ update: { files: checkedNow(call.filesUpdate, request) } }) : result;
    } catch (error) {
      if (!call.filesUpdate || isGraphBubbleUp(error) || request.runtime.signal.aborted) throw error;
      // What a tool wrote before it failed stays, as it would on a disk.
      const messages = [toolError(request.toolCall, describeError(error))];
      return new Command({ update: { files: checkedNow(call.filesUpdate, request), messages } });
    }
  },
};
