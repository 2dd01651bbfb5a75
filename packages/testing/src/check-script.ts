import { isRecord, KeelsonError } from "@keelson/common";

/** Refuses a lone call, which would otherwise pass for a message with nothing in it. */
export function checkReply(reply: unknown): void {
  if (!isRecord(reply) || reply.type !== "tool_call") return;
  throw new KeelsonError("INVALID_OPTION", `A script's calls go in a list: [[toolCall("${reply.name}")], "Done."].`);
}

export function checkScript(script: unknown): void {
  if (typeof script === "function") return;
  if (!Array.isArray(script)) {
    throw new KeelsonError("INVALID_OPTION", 'A script is a list of replies, such as ["Hello."], or a function.');
  }
  script.forEach(checkReply);
}
