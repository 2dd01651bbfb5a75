import { chatModel } from "keelson/models";
import { scriptedEndpoint, scriptedModel, toolCall } from "keelson/testing";
import { onTestFinished } from "vitest";

export const WRITE = 'call write_file {"file_path":"/a.txt","content":"A"}';
export const PLAN = 'call write_todos {"todos":[{"content":"Look","status":"in_progress"}]}';
export const DELEGATE = 'call task {"description":"Look around","subagent_type":"scout"}';
export const APPROVE = { decisions: [{ type: "approve" }] };

/** Options of an agent that asks before it writes, and has a subagent that makes one call. */
export function team() {
  const model = scriptedModel(({ messages }) =>
    messages.at(-1)?.type === "tool" ? "All clear." : [toolCall("ls", { path: "/" })],
  );
  return { interruptOn: { write_file: true }, subagents: [{ name: "scout", description: "Looks.", model }] };
}

export const byHeader = (request: Request) => request.headers.get("x-user");

export const THOUGHT = "First I weigh it, and then I weigh it again.";
export const ANSWER =
  "Here is the whole of the answer, which has more words than the thought before it had, by quite a few.";

/** A real client of an endpoint that drops its first reply half way through the text. */
export async function breakingModel() {
  const reply = { reasoning: THOUGHT, text: ANSWER };
  const endpoint = await scriptedEndpoint([{ ...reply, fault: "disconnect" }, reply]);
  onTestFinished(() => endpoint.close());
  return chatModel("compatible:any", { baseURL: endpoint.baseURL, contextWindow: 128_000, retryDelay: 0 });
}
