import { createMiddleware, describeError, KeelsonError, type Middleware, modelName } from "@keelson/engine";
import { isOverflow } from "@keelson/providers";
import { stampRetryable } from "@langchain/core/errors";
import { AIMessage } from "@langchain/core/messages";
import { handleWithin } from "../shared/index.ts";
import { asFailure, type RetryOptions, toSettings, withBackoff } from "./backoff.ts";

/** Asks the model again after a failure, even one in the middle of a stream. */
export function modelRetryMiddleware(options: RetryOptions = {}): Middleware {
  const settings = toSettings("modelRetryMiddleware", options, "error");
  const { timeoutMs, retryOn, onFailure } = settings;
  return createMiddleware({
    name: "ModelRetryMiddleware",
    inherit: true,
    wrapsInternalCalls: true,
    async wrapModelCall(request, handler): Promise<AIMessage> {
      const { runtime, model } = request;
      const timedOut = (): never => {
        const text = `${modelName(model)} did not finish its reply in ${timeoutMs} ms. Try again, or raise timeoutMs.`;
        throw stampRetryable(new KeelsonError("MODEL_TIMEOUT", text), true);
      };
      // The engine sends the `retry` event as the next attempt starts.
      const last = await withBackoff<AIMessage>(settings, runtime.signal, async () => {
        try {
          const own = { ...request, messages: [...request.messages] };
          return { result: await handleWithin(timeoutMs, own, handler, timedOut) };
        } catch (thrown) {
          const error = asFailure(thrown, runtime);
          // An overflow is for summarization to cure.
          if (isOverflow(error) || !(await retryOn(error))) throw thrown;
          return { error };
        }
      });
      if ("result" in last) return last.result;
      // Words about a failure must not pass for a summary.
      if (onFailure === "error" || request.internal) throw last.error;
      const reason = describeError(last.error);
      runtime.emit({ type: "retry", attempt: last.attempts, reason });
      return new AIMessage(onFailure === "continue" ? `The model call failed: ${reason}` : await onFailure(last.error));
    },
  });
}
