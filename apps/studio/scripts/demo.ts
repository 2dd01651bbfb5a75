import { setTimeout as sleep } from "node:timers/promises";
import { AIMessage } from "@langchain/core/messages";
import { createDeepAgent, createTool, planMiddleware, type ToolCall, todoListMiddleware } from "keelson";
import { type ScriptedRequest, scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod/v4";

export const TASK = "Choose a store for our job queue, and switch the config to it";

const TODOS = [
  "Read how each store recovers from a crash",
  "Test the candidates",
  "Write up the decision",
  "Switch the config",
];
const CONFIG = '[queue]\nstore = "redis"\nurl = "redis://localhost:6379"\nworkers = 8\n';
const FINDINGS = `**PostgreSQL** fits best: it is the only one that takes many writers and loses nothing.

| Store | After a crash | Writers |
|---|---|---|
| PostgreSQL | Replays its log | Many |
| SQLite | Replays its log | One at a time |
| Redis | May lose the last second | Many |`;

function todos(done: number): ToolCall {
  const statusOf = (at: number): string => (at < done ? "completed" : at === done ? "in_progress" : "pending");
  return toolCall("write_todos", { todos: TODOS.map((content, at) => ({ content, status: statusOf(at) })) });
}

function plan(port: number): ToolCall {
  const stores = ["PostgreSQL", "SQLite", "Redis"];
  const steps = [
    { id: "seed", description: "Make 10,000 sample jobs", tool: "seed" },
    ...stores.map((store) => ({
      id: store,
      description: `Kill ${store} mid-write`,
      tool: "crash",
      args: store === "Redis" ? { store, port } : { store },
      depends_on: ["seed"],
      max_retries: 0,
    })),
    { id: "compare", description: "Compare what survived", depends_on: stores },
  ];
  return toolCall("submit_plan", { goal: "Find out which store loses jobs in a crash", steps });
}

function say({ text }: ScriptedRequest, content: string, ...tool_calls: ToolCall[]): AIMessage {
  const input_tokens = Math.round(text.length / 4);
  const output_tokens = Math.round((content + JSON.stringify(tool_calls)).length / 4);
  const usage_metadata = { input_tokens, output_tokens, total_tokens: input_tokens + output_tokens };
  return new AIMessage({ content, tool_calls, usage_metadata });
}

const research = (store: string): ToolCall =>
  toolCall("task", { subagent_type: "researcher", description: `How does ${store} recover from a crash?` });

const turns: (() => [string, ...ToolCall[]])[] = [
  () => ["", todos(0), toolCall("write_file", { file_path: "/queue.toml", content: CONFIG })],
  () => [
    "I will read up on the stores first, then test what their manuals claim.",
    ...["PostgreSQL", "Redis"].map(research),
  ],
  () => ["", plan(6379)],
  () => ["", plan(6380)],
  () => ["", toolCall("write_file", { file_path: "/decision.md", content: `# Decision\n\n${FINDINGS}\n` }), todos(3)],
  () => [
    FINDINGS,
    toolCall("edit_file", {
      file_path: "/queue.toml",
      old_string: 'store = "redis"\nurl = "redis://localhost:6379"',
      new_string: 'store = "postgres"\nurl = "postgres://localhost/jobs"',
    }),
  ],
  () => ["", todos(4)],
  () => ["The queue now uses PostgreSQL."],
];

async function reply(request: ScriptedRequest): Promise<AIMessage> {
  const { task, turn } = request;
  if (task === TASK) return say(request, ...(turns[turn]?.() ?? ["Done."]));
  await sleep(400);
  if (task.startsWith("How does") && turn === 0) return say(request, "", toolCall("grep", { pattern: "store" }));
  return say(request, task.startsWith("How does") ? "It replays a log of its changes." : "Done.");
}

/** A scripted agent that uses every part of the studio. Its tools only pretend. */
export function demoAgent() {
  const seed = createTool({
    name: "seed",
    description: "Makes jobs",
    schema: z.object({}),
    run: () => sleep(200, "Made."),
  });
  const crash = createTool({
    name: "crash",
    description: "Kills a store, and counts its jobs",
    schema: z.object({ store: z.string(), port: z.int().optional() }),
    run: ({ port }) => (port === 6379 ? Promise.reject(new Error("Port 6379 is in use.")) : sleep(600, "Recovered.")),
  });
  return createDeepAgent({
    model: scriptedModel(reply, { contextWindow: 32_000 }),
    tools: [seed, crash],
    subagents: [{ name: "researcher", description: "Reads manuals" }],
    middleware: [todoListMiddleware(), planMiddleware()],
    interruptOn: { edit_file: true },
  });
}
