// One turn of a research thread: `research-turn.ts "<message>"`, with DEEPSEEK_API_KEY and TAVILY_API_KEY set.

// #region agent
import { createDeepAgent, todoListMiddleware } from "keelson";
import { chatModel } from "keelson/models";
import { sqliteCheckpointer } from "keelson/sqlite";
import { tavilyTools } from "keelson/tavily";

const agent = createDeepAgent({
  model: chatModel("deepseek:deepseek-flash"),
  tools: tavilyTools(),
  middleware: [todoListMiddleware()],
  checkpointer: sqliteCheckpointer("threads.db"),
});
const messages = process.argv[2] ?? "Compare three agent harnesses";
const result = await agent.invoke({ messages }, { configurable: { thread_id: "r1" } });
// #endregion

console.log(
  JSON.stringify({ answer: result.messages.at(-1)?.text, todos: result.todos, files: Object.keys(result.files) }),
);
