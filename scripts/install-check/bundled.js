// A user's code, to be bundled. It loads every entry point that needs no optional peer, and no such peer is installed.
import { createDeepAgent, FilesystemBackend, parseSkillMetadata } from "keelson";
import { mcpTools } from "keelson/mcp";
import { chatModel } from "keelson/models";
import { postgresCheckpointer } from "keelson/postgres";
import { createServer } from "keelson/server";
import { sqliteCheckpointer } from "keelson/sqlite";
import { tavilyTools } from "keelson/tavily";
import { scriptedEndpoint, scriptedTavily, toolCall } from "keelson/testing";

const SKILL = "---\nname: knots\ndescription: >-\n  Ties\n  knots.\n---\n";
const complaintOf = (work) => work().then(String, (error) => error.message);

export async function work(rootDir) {
  const web = await scriptedTavily([{ url: "https://example.com/a", title: "Boats", content: "They float." }]);
  const endpoint = await scriptedEndpoint([
    [toolCall("write_file", { file_path: "/boat.txt", content: "A keel." })],
    [toolCall("write_file", { file_path: "/knots/SKILL.md", content: SKILL })],
    [toolCall("grep", { pattern: "keel" }), toolCall("web_search", { query: "boats" })],
    "Done.",
  ]);
  const checkpointer = sqliteCheckpointer(":memory:");
  const agent = createDeepAgent({
    model: chatModel("compatible:test", { baseURL: endpoint.baseURL, contextWindow: 128_000 }),
    tools: tavilyTools({ apiKey: "test", baseURL: web.baseURL }),
    backend: new FilesystemBackend({ rootDir }),
    checkpointer,
  });
  const { messages } = await agent.invoke({ messages: "Write, then search" }, { configurable: { thread_id: "1" } });
  const [grep, search] = messages.slice(-3).map(({ text }) => text);
  const skill = parseSkillMetadata(`${rootDir}/knots/SKILL.md`, "user");
  const server = createServer({ agents: { agent } });
  const { status } = await server.request("http://127.0.0.1/ok");
  const absent = [
    await complaintOf(() => postgresCheckpointer("postgres://127.0.0.1:1/none")),
    await complaintOf(async () => mcpTools({ mcpServers: { none: { command: "true", args: [] } } })),
    await complaintOf(async () => chatModel("anthropic:any", { apiKey: "test", baseURL: endpoint.baseURL }).invoke("")),
  ];
  await server.close();
  await Promise.all([endpoint.close(), web.close(), checkpointer.close()]);
  return { grep, search, skill, status, absent };
}
