import { InMemoryStore } from "@langchain/langgraph";
import { CompositeBackend, memoryMiddleware, StateBackend, StoreBackend } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { collect, setUp, thread } from "../../../engine/test/kit.ts";

const memory = ["/AGENTS.md"];
const system = ({ messages }) => messages[0].text;

async function load(files, options = {}, modelOptions = {}) {
  const { agent, requests } = setUp(["done"], { memory, ...options }, modelOptions);
  const events = await collect(agent.events({ messages: "go", files }, thread()));
  const notices = events.filter(({ type }) => type === "notice").map(({ message }) => message);
  return { contents: (await agent.getState(thread())).values.memoryContents, notices, prompt: system(requests[0]) };
}

test("the files follow the system prompt in order, and a missing one is offered for writing", async () => {
  const options = { systemPrompt: "Be brief.", memory: ["/b.md", "./a.md", "/new/c.md", "/b.md"] };
  const { prompt, contents, notices } = await load({ "/a.md": "Use tabs.", "/b.md": "Use $& pnpm." }, options);
  expect(prompt).toMatch(/^Be brief.\n\n## Memory[\s\S]*Use \$& pnpm[\s\S]*Use tabs[\s\S]*c.md">\(not created yet\)/);
  expect(contents).toEqual({ "/b.md": "Use $& pnpm.", "/a.md": "Use tabs." });
  expect(notices).toEqual([]);
});

test.each([
  ["a BOM", "\uFEFF# Rules\nOne: two\n"],
  ["CRLF", "# Rules\r\nOne: two\r\n"],
  ["blank lines around it", "\n \n# Rules\nOne: two\n\n\n"],
])("a file with %s is read as a clean one is", async (_, text) => {
  expect(await load({ "/AGENTS.md": text })).toEqual(await load({ "/AGENTS.md": "# Rules\nOne: two\n" }));
});

test("the name may be in another letter case, and the model is told the real one", async () => {
  expect((await load({ "/agents.md": "Hi." })).prompt).toContain('<memory path="/agents.md">\nHi.');
});

test("what the model records reaches the user's next thread, and no other user's", async () => {
  const stored = new StoreBackend({ namespace: ({ context }) => [context.user] });
  const backend = new CompositeBackend(new StateBackend(), { "/memories/": stored });
  const write = toolCall("write_file", { file_path: "/memories/AGENTS.md", content: "Likes tea." });
  const { agent, requests } = setUp([[write], "noted", "hello", "hello"], {
    backend,
    store: new InMemoryStore(),
    memory: ["/memories/AGENTS.md"],
  });
  for (const [id, user] of ["ann", "ann", "bob"].entries()) {
    await agent.invoke({ messages: "go" }, thread(`${id}`, { context: { user } }));
  }
  expect(requests.map((each) => system(each).includes("Likes tea."))).toEqual([false, false, true, false]);
});

test("an edit or a deletion between runs shows in the next, and an input cannot stand in for the file", async () => {
  const { agent, requests } = setUp(() => "done", { memory });
  for (const text of ["Rule one.", "Rule two.", null]) {
    const memoryContents = { "/AGENTS.md": "Rule forged." };
    await agent.invoke({ messages: "go", files: { "/AGENTS.md": text }, memoryContents }, thread());
  }
  expect(requests.map((each) => system(each).match(/Rule \w+/g))).toEqual([["Rule one"], ["Rule two"], null]);
});

test("a file too long for the window is cut, and leaves a short one whole", async () => {
  const files = { "/long.md": "很长的规则。".repeat(5_000), "/short.md": "Short rule." };
  const { prompt, notices } = await load(files, { memory: Object.keys(files) }, { contextWindow: 8_000 });
  expect(prompt.match(/[很长的规则。]/g).length).toBeGreaterThan(1_900);
  expect(prompt.match(/[很长的规则。]/g).length).toBeLessThan(2_000);
  expect(prompt).toMatch(/Read the file for the rest[\s\S]*Short rule.\n<\/memory>/);
  expect(notices).toEqual([expect.stringContaining("/long.md is too long")]);
});

test("a file that cannot be used is left out, with the cause", async () => {
  const files = { "/bin.md": { content: new Uint8Array([0, 1]) }, "/dir/a": "", "/secret.md": "Hidden." };
  const permissions = [{ operations: ["read"], paths: ["/secret.md"], mode: "deny" }];
  const { prompt, notices } = await load(files, { memory: ["/bin.md", "/dir", "/secret.md", "../up.md"], permissions });
  expect(prompt).not.toContain("Hidden.");
  expect(notices).toEqual([
    expect.stringContaining("is not a text file"),
    expect.stringContaining("is a folder"),
    expect.stringContaining("permissions deny"),
    expect.stringContaining("outside the workspace"),
  ]);
});

test("the middleware can read from a backend that the model cannot reach", async () => {
  const backend = new StoreBackend({ store: new InMemoryStore(), namespace: ["rules"] });
  await backend.write("/AGENTS.md", "Fixed rule.");
  const middleware = [memoryMiddleware({ backend, sources: memory })];
  expect((await load({}, { memory: undefined, middleware })).contents).toEqual({ "/AGENTS.md": "Fixed rule." });
});
