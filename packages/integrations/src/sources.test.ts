import { join } from "node:path";
import { citationMiddleware, createDeepAgent } from "keelson";
import { mcpTools } from "keelson/mcp";
import { tavilyTools } from "keelson/tavily";
import { scriptedModel, scriptedTavily, toolCall } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { sourcesIn } from "./mcp/sources.ts";

const run = (tools, replies) =>
  createDeepAgent({ model: scriptedModel(replies), tools, middleware: [citationMiddleware()] }).invoke({
    messages: "Go.",
  });

test.each([
  ["web_search", { query: "keelson" }],
  ["web_extract", { urls: ["https://keel.example/"] }],
])("what %s finds is a source", async (name, args) => {
  const server = await scriptedTavily([
    { url: "https://keel.example/", title: "Keels", content: "A keelson lies on the keel." },
  ]);
  onTestFinished(server.close);
  const tools = tavilyTools({ apiKey: "test", baseURL: server.baseURL });
  const { citations } = await run(tools, [[toolCall(name, args)], '"lies on the keel" https://keel.example']);
  expect(citations).toMatchObject([{ source: "https://keel.example/", status: "verified" }]);
});

test("an MCP server's embedded resource is a source, and a mere link is not", async () => {
  const notes = { command: process.execPath, args: [join(import.meta.dirname, "../test/mcp-server.mjs"), "current"] };
  const { tools, close } = await mcpTools({ mcpServers: { notes } });
  onTestFinished(close);
  const { name } = tools.find((each) => each.name.endsWith("parts"));
  const { sources, citations } = await run(tools, [[toolCall(name, {})], "「第一」[a](note://1)"]);
  expect(sources).toMatchObject([{ source: "note://1", text: "第一" }]);
  expect(citations).toMatchObject([{ status: "verified" }]);
});

test("so are the pages in its data and the page that it was asked for, but not an echo", () => {
  const [url, text] = ["https://a.org", "The words."];
  const found = [{ source: url, text }];
  expect(sourcesIn("", { results: [{ url, snippet: text }] }, {})).toMatchObject(found);
  expect(sourcesIn(JSON.stringify([{ link: url, content: text }]), undefined, {})).toMatchObject(found);
  expect(sourcesIn(text, undefined, { url })).toMatchObject(found);
  expect(sourcesIn("", { url, text }, { url, text })).toEqual([]);
});
