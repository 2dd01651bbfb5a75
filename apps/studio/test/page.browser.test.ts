import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createDeepAgent, FilesystemBackend, planMiddleware, todoListMiddleware } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { tempFolder } from "../../../packages/common/test/temp-folder.ts";
import { button, open, reaches, say, see, send, tab, violations } from "./stage.ts";

const echo = () => scriptedModel(({ messages }) => `Answer to ${messages.at(-1).text}`);

test("text from a user, a model, a tool or a file runs no script and loads nothing", async () => {
  // Every address is the test's own server, where the policy allows images: only the rendering can stop them.
  const hostile = [
    "<script>window.ran = 1</script>",
    '<img src="/studio/bait.png" onerror="window.ran = 1">',
    '<iframe src="/studio/bait.html"></iframe>',
    "![chart](/studio/bait.png?secret=1) [script](javascript:window.ran=1) [data](data:text/html,x) [near](/bait)",
    "[far](http://localhost/page)",
  ].join("\n\n");
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" onload="window.ran = 1"><image href="/studio/bait.png"/></svg>';
  const files = { "/a.md": hostile, "/a.html": hostile, "/a.svg": svg };
  const model = scriptedModel([
    Object.entries(files).map(([file_path, content]) => toolCall("write_file", { file_path, content })),
    [
      toolCall("read_file", { file_path: "/a.md" }),
      toolCall("write_todos", { todos: [{ content: hostile, status: "pending" }] }),
    ],
    hostile,
  ]);
  const { page, talk } = await open(createDeepAgent({ model, middleware: [todoListMiddleware()] }));
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const live = () => page.locator("main :is(script, img, iframe, [onerror], [onload])").count();

  await send(page, hostile);
  await see(talk.locator(".answer"), "<script>window.ran = 1</script>");
  await button(talk, /read_file/).click();
  expect(await talk.getByRole("link").evaluateAll((links) => links.map(({ href, rel }) => [href, rel]))).toEqual([
    ["http://localhost/page", "noopener noreferrer"],
  ]);
  expect(await live()).toBe(0);
  await tab(page, "Files");
  for (const path of Object.keys(files)) {
    await page.getByRole("tabpanel").getByText(path).first().click();
    await see(page.getByRole("tabpanel"), "window.ran = 1");
    expect(await live()).toBe(0);
    await button(page, "All files").click();
  }
  expect(await page.evaluate("window.ran")).toBeUndefined();
  expect(asked.filter((url) => url.includes("bait"))).toEqual([]);
  expect((await page.reload()).headers()["content-security-policy"]).toContain("script-src 'self';");
});

test("Markdown that is nested too deeply to draw leaves the page working", async () => {
  const { page, talk } = await open(createDeepAgent({ model: scriptedModel([`${">".repeat(5000)} deep`, "Fine."]) }));
  await send(page, "One");
  await see(talk, "deep");
  await reaches(page, "Idle");
  await send(page, "Two");
  await see(talk, "Fine.");
});

test("files on disk are shown as text or a picture, or offered as a download", async () => {
  const rootDir = tempFolder();
  writeFileSync(join(rootDir, "wide.MD"), Buffer.from("\ufeff# Café\r\n\r\n- **bold**\r\n", "utf16le"));
  writeFileSync(join(rootDir, "data.bin"), Buffer.from([1, 0, 2]));
  const { page } = await open(createDeepAgent({ model: echo(), backend: new FilesystemBackend({ rootDir }) }));
  await page.screenshot({ path: join(rootDir, "shot.png") });
  const panel = page.getByRole("tabpanel");
  await send(page, "hello");
  await tab(page, "Files");

  await button(panel, /wide\.MD/).click();
  await see(panel.locator(".heading"), /^Café$/);
  await button(panel, "All files").click();
  await button(panel, /data\.bin/).click();
  await see(panel, "This file is not text");
  await button(panel, "All files").click();
  await button(panel, /shot\.png/).click();
  const width = () => panel.getByRole("img", { name: "/shot.png" }).evaluate((image) => image.naturalWidth);
  await expect.poll(width, { timeout: 30_000 }).toBe(1400);
});

function busyAgent() {
  const steps = [
    { id: "a", description: "Write notes", tool: "write_file", args: { file_path: "/notes.md", content: "# One\n" } },
    {
      id: "b",
      description: "Read more",
      tool: "read_file",
      args: { file_path: "/none" },
      depends_on: ["a"],
      max_retries: 0,
    },
  ];
  const todos = ["completed", "in_progress", "pending"].map((status) => ({ content: `Item ${status}`, status }));
  const model = scriptedModel([
    say("# Plan\n\n| a | b |\n|-|-|\n| `1` | 2 |\n\n- [x] done", toolCall("write_todos", { todos })),
    say("", toolCall("submit_plan", { steps })),
    say("", toolCall("edit_file", { file_path: "/notes.md", old_string: "One", new_string: "Two" })),
    "Edited.",
  ]);
  return createDeepAgent({
    model,
    middleware: [todoListMiddleware(), planMiddleware()],
    interruptOn: { edit_file: true },
  });
}

test.each([
  ["light", 1400],
  ["dark", 1400],
  ["light", 320],
])("axe finds nothing in %s at %i pixels, and nothing scrolls sideways", async (colorScheme, width) => {
  const { page, talk } = await open(busyAgent(), { window: { colorScheme, viewport: { width, height: 900 } } });
  const check = async () => {
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
  };
  await see(page, "What should the agent work on?");
  await check();
  await send(page, "Tidy the notes");
  await see(talk, "+ # Two");
  await button(talk, /submit_plan/).click();
  await check();

  if (width < 760) await button(page, "Show details").click();
  const signs = { Progress: "Read more", Files: "/notes.md", History: "About to run", Graph: "before_tools" };
  for (const [name, sign] of Object.entries(signs)) {
    await tab(page, name);
    await see(page.getByRole("tabpanel"), sign);
    const drawn = async () => (await page.getByRole("tabpanel").getByText(sign).first().boundingBox()).width;
    await expect.poll(drawn, { timeout: 30_000 }).toBeGreaterThan(60);
    await check();
  }
  if (width < 760) await button(page, "Show threads").click();
  await see(page.getByRole("navigation"), "Needs you");
  await check();
});

test("the keyboard alone sends, approves and opens a file", async () => {
  const { page, talk } = await open(busyAgent());
  const tabTo = async (target, key) => {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((each) => each === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(30);
      await page.keyboard.press(key);
    }
  };
  await see(page, "What should the agent work on?");
  await page.keyboard.type("Tidy the notes\n");
  await tabTo(button(talk, "Approve"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await see(talk, "Edited.");
  await tabTo(page.getByRole("tab", { name: "Progress" }), "Tab");
  await page.keyboard.press("ArrowRight");
  await tabTo(button(page.getByRole("tabpanel"), /notes\.md/), "Tab");
  await page.keyboard.press("Enter");
  await see(page.getByRole("tabpanel"), "Two");
});

test("a server with a key asks for it, and says when it is wrong", async () => {
  const { page, talk } = await open(createDeepAgent({ model: echo() }), { server: { apiKey: "open-sesame" } });
  const enter = async (key) => {
    await page.getByLabel("API key").fill(key);
    await button(page, "Connect").click();
  };
  await see(page, "This server needs a key");
  expect(await violations(page)).toEqual([]);
  await enter("wrong");
  await see(page, "did not accept that key");
  await enter(" open-sesame ");
  await send(page, "hello");
  await see(talk, "Answer to hello");
  await button(page, "Forget the key").click();
  await see(page, "This server needs a key");
});

test("threads are searched, opened by their URL and deleted, and a run from another client shows", async () => {
  const agent = createDeepAgent({ model: echo(), checkpointer: sqliteCheckpointer(":memory:") });
  const id = "50% a&b?#文";
  await agent.invoke({ messages: "Apples" }, { configurable: { thread_id: id } });
  await agent.invoke({ messages: "Pears" }, { configurable: { thread_id: "pears" } });
  const { page, talk, url } = await open(agent);
  const list = page.getByRole("navigation").getByRole("listitem");

  await see(list, "Pears");
  await page.getByLabel("Search threads").fill("APP");
  await expect.poll(() => list.count(), { timeout: 30_000 }).toBe(1);
  await list.click();
  await page.reload();
  await see(talk, "Answer to Apples");

  const body = JSON.stringify({ assistant_id: "agent", input: { messages: "Plums" } });
  const headers = { "content-type": "application/json" };
  await fetch(`${url}/threads/${encodeURIComponent(id)}/runs`, { method: "POST", headers, body });
  await see(talk, "Answer to Plums");

  const address = page.url();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete thread").click();
  await see(page, "What should the agent work on?");
  await page.goto(address);
  await see(page, "There is no such thread");
});

test("a thread of 2,000 messages opens at its end, draws only what is in view, and stays where it is read", async () => {
  const agent = createDeepAgent({ model: echo(), checkpointer: sqliteCheckpointer(":memory:") });
  const messages = Array.from({ length: 1999 }, (_, at) => ({
    role: at % 2 ? "assistant" : "user",
    content: `line ${at}.`,
  }));
  await agent.invoke({ messages }, { configurable: { thread_id: "long" } });
  const { page, talk } = await open(agent, { path: "threads/long" });

  await see(talk, "Answer to line 1998.");
  expect(await talk.locator(".row").count()).toBeLessThan(100);
  await talk.press("Home");
  await see(talk, "line 0.");
  await button(page, "Latest").click();
  await see(talk, "Answer to line 1998.");
  await button(page, "Latest").waitFor({ state: "detached" });
});
