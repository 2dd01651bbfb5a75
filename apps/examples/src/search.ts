// Searches, then reads the best page. The search service is a loopback server with one made-up page.
import assert from "node:assert/strict";
import { createDeepAgent } from "keelson";
import { tavilyTools } from "keelson/tavily";
import { scriptedModel, scriptedTavily, toolCall } from "keelson/testing";

const web = await scriptedTavily([
  { url: "https://boats.example/keelson", title: "Keelson", content: "A keelson binds the floor timbers to the keel." },
]);
Object.assign(process.env, { TAVILY_API_KEY: "test", TAVILY_BASE_URL: web.baseURL });

const model = scriptedModel(({ task, turn, results }) => {
  if (turn === 0) return [toolCall("web_search", { query: task })];
  if (turn === 1) return [toolCall("web_extract", { urls: [JSON.parse(results[0] ?? "").results[0].url] })];
  return results[1];
});

const agent = createDeepAgent({ model, tools: tavilyTools({ maxResults: 8 }) });
const { messages } = await agent.invoke({ messages: "What is a keelson?" });

console.log(messages.at(-1)?.text);
assert.match(messages.at(-1)?.text ?? "", /boats\.example.*floor timbers/s);
await web.close();
