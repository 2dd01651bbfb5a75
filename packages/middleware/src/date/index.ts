import type { Middleware } from "@keelson/engine";
import { withPrompt } from "../shared/index.ts";

/** Tells the model today's date, which it would otherwise take to be the end of its training. */
export function dateMiddleware(): Middleware {
  return {
    name: "DateMiddleware",
    role: "prompt",
    inherit: true,
    wrapModelCall(request, handler) {
      // Fixed for the run, so that midnight does not empty the provider's cache in the middle of a task.
      const today = request.runtime.shared(dateMiddleware, () =>
        new Date().toLocaleDateString("en-US", { dateStyle: "full" }),
      );
      return handler(withPrompt(request, `Today is ${today}.`));
    },
  };
}
