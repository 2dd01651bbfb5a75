import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { connect, createServer as createRelay } from "node:net";
import { createDeepAgent, createPlanAgent, createTool, summarizationMiddleware, todoListMiddleware } from "keelson";
import { createServer } from "keelson/server";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod/v4";
import { button, gate, open, reaches, say, see, send, tab } from "./stage.ts";

const todos = (...statuses) =>
  toolCall("write_todos", { todos: statuses.map((status, at) => ({ content: ["Research", "Report"][at], status })) });

test("a research run: todos, a subagent, files and usage, with a reload in the middle and one at the end", async () => {
  const { tool, release } = gate();
  const researcher = scriptedModel([say("Reading the manual.", toolCall("wait")), say("It uses a **log**.")]);
  const model = scriptedModel(
    [
      say("I will delegate.", todos("in_progress", "pending")),
      say("", toolCall("task", { description: "Study recovery", subagent_type: "researcher" })),
      say("", toolCall("write_file", { file_path: "/report.md", content: "# Recovery\n\n预写日志\n" })),
      say("", todos("completed", "completed")),
      say("The report is *ready*."),
    ],
    { contextWindow: 100_000 },
  );
  const subagents = [{ name: "researcher", description: "Reads", model: researcher, tools: [tool] }];
  const agent = createDeepAgent({ model, subagents, middleware: [todoListMiddleware()] });
  const { page, talk } = await open(agent, { server: { prices: { agent: { input: 10, output: 50 } } } });

  await see(page, "No threads yet");
  await send(page, "How does SQLite recover?");
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await see(page.getByRole("region", { name: "Todos" }), "0 of 2 done");
    await button(talk, /Running researcher Study recovery/).click();
    await button(talk, /^Running wait/).waitFor();
    for (const text of ["How does SQLite recover?", "I will delegate.", "Reading the manual."])
      expect(await talk.getByText(text).count()).toBe(1);
  }
  await tab(page, "Graph");
  await see(page.locator("[aria-current=step]"), "tools");
  await tab(page, "Progress");

  release();
  await see(talk.locator("em"), "ready");
  await reaches(page, "Idle");
  expect(await talk.getByText("The report is").count()).toBe(1);
  await page.reload();
  await button(talk, /Done researcher Study recovery \d/).click();
  await see(talk.locator("strong"), "log");
  await see(page.getByRole("navigation"), "2/2");
  const usage = page.getByRole("region", { name: "Usage" });
  expect(await usage.getByRole("definition").allTextContents()).toEqual(["6.3k", "700", "$0.0980", "7", "5", "0"]);
  await see(usage, "1% of 100k");

  await tab(page, "Files");
  await button(page.getByRole("tabpanel"), /report\.md/).click();
  await see(page.getByRole("tabpanel"), "预写日志");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(download.suggestedFilename()).toBe("report.md");
  expect(await readFile(await download.path(), "utf8")).toBe("# Recovery\n\n预写日志\n");
});

test("a replan: each revision is a graph with its steps' status and results", async () => {
  const { tool, release } = gate();
  const run = ({ by }) => (by === "air" ? Promise.reject(new Error("Sold out")) : `Ticket by ${by}`);
  const book = createTool({ name: "book", description: "Books", schema: z.object({ by: z.string() }), run });
  const look = { id: "look", description: "Find dates" };
  const go = (by) => ({
    id: "go",
    description: `Go by ${by}`,
    tool: "book",
    args: { by },
    depends_on: ["look"],
    max_retries: 0,
  });
  const pack = { id: "pack", description: "Pack", tool: "wait", depends_on: ["go"] };
  const plan = (...steps) => [toolCall("submit_plan", { goal: "Reach Oslo", steps })];
  const turns = [plan(look, go("air"), pack), plan(look, go("rail"), pack), "Booked."];
  const model = scriptedModel(({ task, turn }) => (task === "Plan a trip" ? turns[turn] : "May is free."));
  const { page, talk } = await open(createPlanAgent({ model, tools: [book, tool] }));
  const panel = page.getByRole("region", { name: "Plan" });

  await send(page, "Plan a trip");
  await button(panel, /Pack Running/).waitFor();
  await see(panel, "1 replan");
  await button(talk, /^Failed submit_plan/).waitFor();
  release();
  await see(talk, "Booked.");
  await page.reload();
  await button(panel, /Go by rail Done/).click();
  await see(panel, "Ticket by rail");
  expect(await panel.locator(".react-flow__edge").count()).toBe(2);
  await button(panel, /Find dates Done subagent · kept/).click();
  await see(panel.locator(".nested"), "May is free.");

  await panel.getByLabel("Revision").selectOption("Revision 1");
  await button(panel, /Pack Skipped/).waitFor();
  await button(panel, /Go by air Failed/).click();
  await see(panel, "Sold out");
});

test("steer, stop and continue", async () => {
  const { tool, release } = gate();
  const model = scriptedModel(({ turn, text }) => (turn ? `Heard: ${text.includes("Be brief")}` : [toolCall("wait")]));
  const { page, talk } = await open(createDeepAgent({ model, tools: [tool] }));
  await send(page, "Begin");
  await button(talk, /Running wait/).waitFor();
  await send(page, "Be brief");
  await see(talk, "Waits for the agent's next turn");
  await button(page, "Stop").click();
  await reaches(page, "Stopped");

  release();
  await button(page, "Continue").click();
  await see(talk, "Heard: true");
  await reaches(page, "Idle");
  expect(await talk.locator(".bubble").allTextContents()).toEqual(["You: Begin", "SteeringBe brief"]);
});

test("a dropped connection misses and repeats nothing", async () => {
  const { tool, release } = gate();
  const held = gate();
  const turns = [say("One.", toolCall("wait")), say("Two.", toolCall("hold")), "Three."];
  const tools = [tool, Object.assign(held.tool, { name: "hold" })];
  const { page, talk, port } = await open(createDeepAgent({ model: scriptedModel(turns), tools }));
  const sockets = [];
  const relay = createRelay((near) => {
    const far = connect(port, "127.0.0.1");
    sockets.push(...[near, far].map((socket) => socket.on("error", () => {})));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  await page.goto(`http://127.0.0.1:${relay.address().port}/studio/`);
  await send(page, "Begin");
  await button(talk, /Running wait/).waitFor();

  for (const socket of sockets) socket.destroy();
  release();
  await button(talk, /Running hold/).waitFor();
  expect(await talk.locator(".answer").allInnerTexts()).toEqual(["One.", "Two."]);
  held.release();
  await see(talk, "Three.");
});

test("steering that arrives just after the run has ended is still answered", async () => {
  const { tool, release } = gate();
  const model = scriptedModel([[toolCall("wait")], "First.", "Second."]);
  const { page, talk } = await open(createDeepAgent({ model, tools: [tool] }));
  await send(page, "Begin");
  await button(talk, /Running wait/).waitFor();
  await page.route("**/messages", async (route) => {
    release();
    await reaches(page, "Idle");
    await route.continue();
  });
  await send(page, "One more thing");
  await see(talk, "Second.");
  expect(model.requests.at(-1).text.match(/One more thing/g)).toHaveLength(1);
});

test("a run is picked up when the server comes back, and what could not be sent is kept", async () => {
  const { tool, release } = gate();
  const model = scriptedModel(({ turn }) => (turn ? "Finished." : say("Starting.", toolCall("wait"))));
  const checkpointer = sqliteCheckpointer(":memory:");
  const agent = createDeepAgent({ model, tools: [tool], checkpointer });
  const { page, talk, server, port } = await open(agent);
  await send(page, "Begin");
  await button(talk, /Running wait/).waitFor();

  await server.close();
  await see(page, "Trying again…");
  await send(page, "Unsent words");
  await see(page.getByRole("alert"), "The server does not answer");
  release();
  const again = createServer({ agents: { agent }, log() {} });
  onTestFinished(() => again.close());
  await again.listen({ port });

  await reaches(page, "Idle");
  expect(await talk.locator(".row").allInnerTexts()).toEqual([
    expect.stringContaining("Begin"),
    "Starting.",
    expect.stringContaining("wait"),
    "Finished.",
  ]);
  expect(await page.getByText("Trying again…").count()).toBe(0);
  await page.reload();
  expect(await page.getByRole("textbox", { name: "Message" }).inputValue()).toBe("Unsent words");
});

test("a failed run says why, also after a reload, and can be tried again", async () => {
  const { page, talk } = await open(createDeepAgent({ model: scriptedModel([new Error("No credit left"), "Here."]) }));
  await send(page, "Begin");
  await see(talk, /The run failed\. .*No credit left/);
  await page.reload();
  await see(talk, /The run failed\. .*No credit left/);
  await button(talk, "Try again").click();
  await see(talk, "Here.");
  await reaches(page, "Idle");
  expect(await talk.getByRole("alert").count()).toBe(0);
});

test("a summary leaves a mark, and the messages before it stay", async () => {
  const model = scriptedModel((_, index) => (index < 3 ? [toolCall("glob", { pattern: `${index}` })] : "Done."), {
    summary: "Nothing was found.",
  });
  const sizes = { trigger: { type: "messages", value: 7 }, keep: { type: "messages", value: 2 } };
  const { page, talk } = await open(createDeepAgent({ model, middleware: [summarizationMiddleware(sizes)] }));
  await send(page, "Look around");
  await see(talk, "Done.");
  await page.reload();
  await button(talk, "The first 5 messages were summarized").click();
  await see(talk, "Nothing was found.");
  await see(talk, "Look around");
});

test("a fork goes on from an earlier checkpoint, and leaves its source alone", async () => {
  const model = scriptedModel(({ messages }) => `Answer to ${messages.at(-1).text}`);
  const { page, talk } = await open(createDeepAgent({ model }));
  for (const text of ["one", "two"]) {
    await send(page, text);
    await see(talk, `Answer to ${text}`);
    await reaches(page, "Idle");
  }
  const source = page.url();
  await tab(page, "History");
  await button(page, /Agent: Answer to one/)
    .last()
    .click();
  await see(page, /This is an earlier checkpoint, from/);
  expect(await talk.innerText()).not.toContain("two");

  await button(page.locator(".dock"), "Fork from here").click();
  await see(page, "A fork of");
  await send(page, "three");
  await see(talk, "Answer to three");
  expect(await talk.locator(".answer").allInnerTexts()).toEqual(["Answer to one", "Answer to three"]);
  await page.goto(source);
  await see(talk, "Answer to two");
  expect(await talk.innerText()).not.toContain("three");
});
