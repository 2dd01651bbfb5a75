// A module for `keelson serve --agent`, and one request to the server that it makes.
import assert from "node:assert/strict";
// #region module
import { createDeepAgent } from "keelson";
import { scriptedModel } from "keelson/testing";

const agent = createDeepAgent({ model: scriptedModel(() => "Hello.") });
export default agent;
// #endregion

const { createServer } = await import("keelson/server");
const server = createServer({ agents: { agent }, log() {} });
const { url } = await server.listen({ port: 0 });
const reply = await fetch(`${url}/runs/wait`, { method: "POST", body: '{"input":{"messages":"Hi"}}' });
const { messages } = (await reply.json()) as { messages: { content: string }[] };
await server.close();

console.log(messages.at(-1)?.content);
assert.equal(messages.at(-1)?.content, "Hello.");
