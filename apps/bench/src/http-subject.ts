// One run of the HTTP benchmark. It prints the CPU time that the run took.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import { cpuMs, temporaryFolder } from "./measure.ts";

const [subject, baseURL = "", turns] = process.argv.slice(2);
const schema = z.object({ query: z.string() });
const description = "Searches.";
let searches = 0;

function search(): string {
  searches++;
  return randomBytes(1_536).toString("base64");
}

async function withAiSdk(): Promise<() => Promise<unknown>> {
  const { stepCountIs, ToolLoopAgent } = await import("ai");
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const agent = new ToolLoopAgent({
    model: createOpenAICompatible({ name: "scripted", baseURL })("any"),
    tools: { search: { description, inputSchema: schema, execute: search } },
    stopWhen: stepCountIs(100_000),
  });
  return () => agent.generate({ prompt: "go" });
}

async function withKeelson(path: string): Promise<() => Promise<unknown>> {
  const { tool } = await import("@langchain/core/tools");
  const { chatModel } = await import("keelson/models");
  const { open } = await import("./subjects.ts");
  const model = chatModel("compatible:any", { baseURL, contextWindow: 1e9 });
  const agent = await open("keelson", path, model, tool(search, { name: "search", description, schema }));
  return () => agent.invoke({ messages: "go" }, { configurable: { thread_id: "t" } });
}

const run = await (subject === "ai" ? withAiSdk() : withKeelson(join(temporaryFolder(), "threads.db")));
const before = cpuMs();
await run();
console.log(cpuMs() - before);
assert.equal(searches, Number(turns));
