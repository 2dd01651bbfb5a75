import {
  createMiddleware,
  describeError,
  KeelsonError,
  type Middleware,
  type ModelSource,
  modelName,
} from "@keelson/engine";
import { isOverflow } from "@keelson/providers";
import { noticeOnce } from "../shared/index.ts";
import { asFailure } from "./backoff.ts";

/** Tries these models in order when the agent's own fails. Every turn starts with the agent's own again. */
export function modelFallbackMiddleware(...fallbacks: ModelSource[]): Middleware {
  const isModel = (source: ModelSource): boolean =>
    typeof source === "string" ? source !== "" : typeof source?.invoke === "function";
  if (fallbacks.length === 0 || !fallbacks.every(isModel)) {
    const text = 'modelFallbackMiddleware takes one or more chat models, or strings such as "openai:gpt-6.1-terra".';
    throw new KeelsonError("INVALID_OPTION", text);
  }
  return createMiddleware({
    name: "ModelFallbackMiddleware",
    inherit: true,
    wrapsInternalCalls: true,
    async wrapModelCall(request, handler) {
      const { runtime } = request;
      let { model } = request;
      for (const source of fallbacks) {
        try {
          return await handler({ ...request, model, messages: [...request.messages] });
        } catch (thrown) {
          const error = asFailure(thrown, runtime);
          // An overflow is for summarization to cure.
          if (isOverflow(error)) throw error;
          const failed = modelName(model);
          model = await runtime.agent.model(source);
          const message = `${failed} failed, so ${modelName(model)} is asked instead. ${describeError(error)}`;
          noticeOnce(runtime, "MODEL_FALLBACK", message, failed);
        }
      }
      return handler({ ...request, model });
    },
  });
}
