import { scriptedModel, toolCall } from "keelson/testing";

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
