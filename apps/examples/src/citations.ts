// From a question to a checked report in three turns, over the files in ../library.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ToolMessage } from "@langchain/core/messages";
import {
  citationMiddleware,
  createDeepAgent,
  createTool,
  FilesystemBackend,
  searchFilesTool,
  threadToMarkdown,
} from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { toolCall } from "keelson/testing";
import { z } from "zod/v4";
import { exampleModel, scripted } from "./support/model.ts";

const folder = mkdtempSync(join(tmpdir(), "keelson-citations-"));
cpSync(join(import.meta.dirname, "../library"), folder, { recursive: true });

const SQLITE = 'SQLite "survives a crash with a rollback journal" [SQLite](/sqlite.md).';
const REDIS = 'In Redis, "a power cut loses about a second of writes" [Redis](/redis.md).';
const model = exampleModel([
  [toolCall("read_file", { file_path: "/sqlite.md" })],
  SQLITE,
  [toolCall("read_file", { file_path: "/redis.md" })],
  REDIS.replace("second", "minute"),
  REDIS,
  [toolCall("search_wiki", { query: "durability" })],
  [
    toolCall("write_file", {
      file_path: "/report.md",
      content: `${SQLITE}\n\n${REDIS}\n\nOur rule is that "no order may be lost" [1].\n\n[1] https://wiki.example/orders\n`,
    }),
  ],
  "SQLite meets our rule, and Redis does not. The comparison is in /report.md.",
]);

const wiki = {
  search: async (_query: string) => [
    { url: "https://wiki.example/orders", title: "Orders", body: "No order may be lost." },
  ],
};

// #region tool
const searchWiki = createTool({
  name: "search_wiki",
  description: "Searches the company's wiki.",
  schema: z.object({ query: z.string() }),
  readOnly: true,
  async run({ query }, { toolCallId }) {
    const pages = await wiki.search(query);
    const sources = pages.map(({ url, title, body }) => ({ source: url, title, text: body }));
    return new ToolMessage({ tool_call_id: toolCallId, content: JSON.stringify(pages), artifact: { sources } });
  },
});
// #endregion

const backend = new FilesystemBackend({ rootDir: folder });
const checkpointer = sqliteCheckpointer(":memory:");
const agent = createDeepAgent({
  model,
  backend,
  checkpointer,
  tools: [searchFilesTool(), searchWiki],
  middleware: [citationMiddleware()],
});
const thread = { configurable: { thread_id: "crashes" } };

const first = await agent.invoke({ messages: "How does SQLite survive a crash?" }, thread);
console.log(first.citations);

const second = await agent.invoke({ messages: "And how much can Redis lose?" }, thread);
for (const { place } of second.citations) {
  const source = second.sources.find(({ id }) => id === place?.id);
  console.log(source?.title, place?.line, source?.text.slice(place?.start, place?.end));
}

const third = await agent.invoke({ messages: "Compare them with our wiki's rule, in /report.md." }, thread);
const failed = third.citations.filter(({ status }) => status === "misquoted" || status === "unread");
console.log(`${failed.length} of ${third.citations.length} citations failed.`);
const report = await threadToMarkdown(third, backend);
console.log(report);

if (scripted) {
  const all = [first, second, third].flatMap(({ citations }) => citations.map(({ status }) => status));
  assert.deepEqual(all, Array(5).fill("verified"));
  assert.match(second.messages.at(-2)?.text ?? "", /nearest passage: .*about a second of writes/);
  assert.match(report, /# \/report\.md.*# Sources.*\*\*Orders\*\*.*✓ verified: "no order may be lost"/s);
  assert.doesNotMatch(report, /minute/);
}
await checkpointer.close();
rmSync(folder, { recursive: true });
