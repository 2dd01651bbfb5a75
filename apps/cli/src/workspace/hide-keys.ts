import { ToolMessage } from "@langchain/core/messages";
import { createMiddleware, type Middleware } from "keelson";

/** A shorter value is a placeholder such as "none", and hiding it would garble other text. */
const SHORTEST_KEY = 8;

export function hideKeys(text: string, keys: readonly string[], mark = "[hidden]"): string {
  return keys.reduce((rest, key) => (key.length < SHORTEST_KEY ? rest : rest.replaceAll(key, mark)), text);
}

/** The folder's .env is within the agent's reach. This keeps its keys from the model, the screen and the database. */
export function hideKeysMiddleware(keys: readonly string[]): Middleware {
  return createMiddleware({
    name: "HideKeysMiddleware",
    inherit: true,
    async wrapToolCall(request, handler) {
      const result = await handler(request);
      const content = hideKeys(result.text, keys);
      return content === result.text ? result : new ToolMessage({ ...result.lc_kwargs, ...result, content });
    },
  });
}
