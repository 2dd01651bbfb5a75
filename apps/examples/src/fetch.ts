// Finds an address in the notes, then reads that page. The page is on a loopback server, which has to be allowed.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createDeepAgent, searchFilesTool } from "keelson";
import { fetchTool } from "keelson/fetch";
import { scriptedModel, toolCall } from "keelson/testing";

const wiki = createServer((_, response) =>
  response
    .setHeader("content-type", "text/html")
    .end("<h1>Keelson</h1><p>It binds the <b>floor timbers</b> to the keel."),
);
await once(wiki.listen(0, "127.0.0.1"), "listening");
const files = {
  "/notes.md": `Keelsons are explained at http://127.0.0.1:${(wiki.address() as AddressInfo).port}/keelson`,
};

const model = scriptedModel(({ task, turn, results }) => {
  if (turn === 0) return [toolCall("search_files", { query: task })];
  if (turn === 1) return [toolCall("fetch_url", { url: results[0]?.match(/http\S+/)?.[0] })];
  return results.at(-1);
});

const agent = createDeepAgent({ model, tools: [searchFilesTool(), fetchTool({ allow: ["127.0.0.1"] })] });
const { messages } = await agent.invoke({ messages: "What is a keelson?", files });

console.log(messages.at(-1)?.text);
assert.match(messages.at(-1)?.text ?? "", /binds the \*\*floor timbers\*\*/);
wiki.close();
