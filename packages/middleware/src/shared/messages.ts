import { endingOf, type ModelRequest } from "@keelson/engine";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";

export { callsOf, textOf } from "@keelson/providers";

/** Why an agent's answer is not whole, if it is not. An agent that is not ours tells only through its last reply. */
export function stopReasonOf(stopReason: unknown, messages: readonly BaseMessage[]): string | undefined {
  if (stopReason) return String(stopReason);
  const last = messages.at(-1);
  const ending = last?.type === "ai" ? endingOf(last as AIMessage) : "finished";
  // An empty reply may follow the answer.
  return ending === "finished" || ending === "empty" ? undefined : ending;
}

/** The request with one more paragraph in its system prompt. */
export function withPrompt<Request extends ModelRequest>(request: Request, text: string): Request {
  return { ...request, systemMessage: request.systemMessage.concat(`${request.systemPrompt ? "\n\n" : ""}${text}`) };
}
