// Talks to the Next.js example with the class behind `useChat`, and reads its page after each turn.
import assert from "node:assert/strict";
import { Chat } from "@ai-sdk/react";
import { DefaultChatTransport } from "ai";

const [address] = process.argv.slice(2);
const page = async () => (await fetch(`${address}/?thread=one`)).text();
let stored;
const chat = new Chat({
  id: "one",
  transport: new DefaultChatTransport({ api: `${address}/api/chat` }),
  onData: ({ data }) => (stored = data),
  onFinish: () => (chat.messages = stored),
});

await chat.sendMessage({ text: "Take a note" });
assert.ifError(chat.error);
const asked = chat.lastMessage.parts.find(({ state }) => state === "approval-requested");
assert.equal(asked.toolName, "write_file");
assert.match(await page(), /Take a note.*>Approve<\/button>/s);

// A page that has not seen the question cannot answer it.
const late = { id: "one", messages: [{ id: "old", role: "assistant", parts: [] }] };
const refusal = await fetch(`${address}/api/chat`, { method: "POST", body: JSON.stringify(late) });
assert.match(await refusal.text(), /answered elsewhere/);

await chat.addToolApprovalResponse({ id: asked.approval.id, approved: true });
await chat.sendMessage();
assert.ifError(chat.error);
const { parts } = chat.lastMessage;
assert.equal(parts.find(({ toolName }) => toolName).state, "output-available");
assert.deepEqual([chat.messages.length, parts.at(-1).text], [2, "Noted."]);
assert.match(await page(), /<p>Noted\.<\/p>/);
assert.doesNotMatch(await page(), />Approve<\/button>/);
