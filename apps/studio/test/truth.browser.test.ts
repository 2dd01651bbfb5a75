// After a stop, an edit, a fork or a second client, the page shows what the server has.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AIMessage } from "@langchain/core/messages";
import fc from "fast-check";
import { createDeepAgent, createPlanAgent, createTool, FilesystemBackend, modelRetryMiddleware } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod/v4";
import { button, gate, open, picture, post, reaches, say, see, send, tab, tempFolder } from "./stage.ts";

const never = () => new Promise(() => {});
const lastText = ({ messages }) => messages.at(-1).text;
/** "wait" calls that tool. Anything else is answered. */
const echo = () =>
  scriptedModel((request) => (lastText(request) === "wait" ? [toolCall("wait")] : `Answer to ${lastText(request)}`));
const draftOf = (page) => page.getByRole("textbox", { name: "Message" }).inputValue();
const soon = (read) => expect.poll(read, { timeout: 30_000 });

function deployer() {
  const ran = [];
  const run = ({ to }) =>
    to === "nowhere" ? Promise.reject(new Error("No such place")) : ran.push(to) && `Live on ${to}`;
  return {
    ran,
    tool: createTool({ name: "deploy", description: "Deploys", schema: z.object({ to: z.string() }), run }),
  };
}

describe("messages", () => {
  test("steering stays in view through a stop and a reload, and a lost reply sends nothing twice", async () => {
    const model = echo();
    const { page, talk } = await open(createDeepAgent({ model, tools: [gate().tool] }));
    await page.route("**/messages", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await send(page, "wait");
    await see(page, "Sending it again is safe");
    await page.keyboard.press("Enter");
    await button(talk, /Running wait/).waitFor();
    for (const text of ["Keep this", "Drop this"]) {
      await send(page, text);
      await see(talk, text);
      await soon(() => draftOf(page)).toBe("");
    }
    await button(page, "Stop").click();
    await reaches(page, "Stopped");
    await page.reload();
    await see(talk, "Drop this");
    await picture(page, "steering");
    await button(talk, "Withdraw").last().click();
    await talk.getByText("Drop this").waitFor({ state: "detached" });
    await send(page, "Now");
    await see(talk, "Answer to Now");
    const sent = model.requests.at(-1).messages.filter(({ type }) => type === "human");
    expect(sent.map(({ text }) => text)).toEqual(["wait", "Keep this", "Now"]);
  });

  test("the page says that another program has the thread, and a message for it is kept", async () => {
    const [held, stop] = [gate(), new AbortController()];
    const agent = createDeepAgent({ model: echo(), tools: [held.tool], checkpointer: sqliteCheckpointer(":memory:") });
    const config = { configurable: { thread_id: "t" }, signal: stop.signal };
    await agent.invoke({ messages: "Hello" }, config);
    const running = agent.invoke({ messages: "wait" }, config).catch(() => {});
    const { page, talk } = await open(agent, { path: "threads/t" });
    await see(talk, `process ${process.pid}`);
    await button(talk, /Running wait/).waitFor();
    expect(await button(page, "Delete thread").isDisabled()).toBe(true);
    await send(page, "Mine");
    await see(talk, "Waits for the agent's next turn");
    await picture(page, "held");
    stop.abort();
    await running;
    held.release();
    await button(talk, "Continue").click();
    await see(talk, "Answer to Mine");
  });

  test("rows are only added while another client's runs take their turns", async () => {
    const { tool, release } = gate();
    const model = scriptedModel(
      (request) => ({ wait: [toolCall("wait")], second: never() })[lastText(request)] ?? "Done.",
    );
    const { page, talk, api } = await open(createDeepAgent({ model, tools: [tool] }));
    await send(page, "wait");
    await button(talk, /Running wait/).waitFor();
    await post(`${api()}/runs`, { input: { messages: "second" } });
    await see(talk, "Waits in the queue");
    await talk.evaluate((section) => {
      window.counts = [];
      const count = () => window.counts.push(section.querySelectorAll(".row").length);
      new MutationObserver(count).observe(section, { childList: true, subtree: true });
    });
    release();
    await see(talk.locator(".row.user"), "second");
    const counts = await page.evaluate("counts");
    expect([counts.at(-1), counts]).toEqual([4, counts.toSorted()]);
  });

  test("an answer that is not whole says why, and stopped text stays", async () => {
    const ended = (finish_reason) => new AIMessage({ content: "Half a", response_metadata: { finish_reason } });
    const model = scriptedModel(({ text }) =>
      text.includes("Story") ? "Once upon a time" : ended(text.includes("Risky") ? "content_filter" : "length"),
    );
    const stream = model._streamResponseChunks.bind(model);
    model._streamResponseChunks = async function* (...given) {
      for await (const chunk of stream(...given)) yield chunk.text === "time" ? await never() : chunk;
    };
    const { page, talk } = await open(createDeepAgent({ model }));
    await send(page, "Long");
    await button(talk, "Go on").waitFor();
    await reaches(page, "Ended early");
    await see(page.getByRole("navigation", { name: "Threads" }), "Ended early");
    await send(page, "Risky");
    await see(talk, "content filter stopped the answer. Edit your message");
    await send(page, "Story");
    await see(talk, "Once upon a");
    await button(page, "Stop").click();
    await see(talk, "Stopped here");
    await page.reload();
    await see(talk, "Stopped here");
    expect(await talk.getByText("Once upon a").count()).toBe(1);
    await picture(page, "endings");
  });

  test("a subagent's retry and a silent model are told, and a search finds words in any order", async () => {
    const helper = scriptedModel((_, index) =>
      index ? never() : Object.assign(new Error("Overloaded"), { status: 529 }),
    );
    const subagents = [
      {
        name: "helper",
        description: "Helps",
        model: helper,
        middleware: [modelRetryMiddleware({ initialDelayMs: 1 })],
      },
    ];
    const model = scriptedModel([
      say("Asking about journals.", toolCall("task", { description: "Look", subagent_type: "helper" })),
    ]);
    const { page, talk } = await open(createDeepAgent({ model, subagents }));
    await page.clock.install();
    await send(page, "How do SQLite and Redis recover from a crash?");
    await see(button(talk, /helper Look/), /Asking the model again.*Overloaded/);
    await page.clock.fastForward(12_000);
    await see(talk, "Nothing has come from the model for");
    await picture(page, "silent");
    await page.getByLabel("Search threads").fill("redis postgres");
    await see(page, "No thread has those words");
    await page.getByLabel("Search threads").fill("journals redis sqlite");
    await see(page.getByRole("navigation"), "How do SQLite");
  });

  test("after random sends, steers, stops, reloads and second clients, the page equals the stored thread", async () => {
    const slow = createTool({ name: "slow", description: "Waits", schema: z.object({}), run: () => sleep(400, "ok") });
    const model = scriptedModel(({ messages, turn }) =>
      messages.at(-1).type === "human" && turn % 2 ? say(`Looking ${turn}.`, toolCall("slow")) : `Reply ${turn}.`,
    );
    const agent = createDeepAgent({ model, tools: [slow], checkpointer: sqliteCheckpointer(":memory:") });
    const config = { configurable: { thread_id: "t" } };
    await agent.invoke({ messages: "Start" }, config);
    const { page, talk, api } = await open(agent, {
      path: "threads/t",
      window: { viewport: { width: 1000, height: 4000 } },
    });
    const sent = ["Start"];
    const next = () => sent[sent.push(`Message ${sent.length}.`) - 1];
    const moves = {
      send: () => send(page, next()).then(() => soon(() => draftOf(page)).toBe("")),
      stop: () => button(page, "Stop").evaluateAll((found) => found[0]?.click()),
      reload: () => page.reload(),
      other: () => post(`${api()}/messages`, { id: `other ${sent.length}`, text: next() }),
    };
    const kinds = fc.constantFrom("send", "send", "stop", "reload", "other");
    for (const round of fc.sample(fc.array(kinds, { minLength: 6, maxLength: 6 }), { seed: 16, numRuns: 3 })) {
      for (const move of round) await moves[move]();
      await soon(async () => (await (await fetch(`${api()}/view`)).json()).status).not.toBe("busy");
      await moves.send();
      const stored = async () => {
        const { messages } = (await agent.getState(config)).values;
        const rows = messages.flatMap(({ type, text, tool_calls = [] }) =>
          type === "tool" ? [] : [text, ...tool_calls.map(({ name }) => name)],
        );
        return [...rows, ...(await agent.pendingSteering(config)).map(({ text }) => text)];
      };
      const shown = () =>
        talk
          .locator(".row:not(:has(.not-whole)) :is(.bubble, .markdown, .name), .unread p")
          .evaluateAll((all) => all.map((each) => each.lastChild.textContent));
      await reaches(page, "Idle");
      await soon(async () =>
        [await shown(), await stored()].map(String).reduce((a, b) => a === b || `${a} ≠ ${b}`),
      ).toBe(true);
      expect((await stored()).filter((text) => sent.includes(text)).sort()).toEqual(sent.toSorted());
    }
  });
});

describe("approvals", () => {
  test("a bad plan edit stays with its reason, and each revision is shown as it ran", async () => {
    const { ran, tool } = deployer();
    const step = (id, to, depends_on = []) => ({
      id,
      description: `Deploy ${to}`,
      tool: "deploy",
      args: { to },
      depends_on,
      max_retries: 0,
    });
    const plan = (...steps) => [toolCall("submit_plan", { steps })];
    const many = Array.from({ length: 10 }, (_, at) => step(`s${at}`, `zone ${at}`));
    const model = scriptedModel([
      plan(step("a", "production"), step("b", "backup", ["a"])),
      plan(...many),
      plan(step("z", "later")),
    ]);
    const interruptOn = { deploy: { when: ({ toolCall }) => toolCall.args.to === "zone 3" } };
    const { page, talk } = await open(createPlanAgent({ model, tools: [tool], requireApproval: true, interruptOn }));
    const panel = page.getByRole("region", { name: "Plan" });
    const submit = async (...steps) => {
      await talk.getByLabel("steps (JSON)").fill(JSON.stringify(steps));
      await button(talk, "Approve as edited").click();
    };
    await send(page, "Ship");
    await button(talk, "Edit").click();
    await submit(step("b", "backup", "a"));
    await see(talk.getByRole("alert"), "are not valid");
    await submit(step("b", "mirror", ["a"]));
    await see(talk.getByRole("alert"), "The edited plan cannot run");
    expect(await talk.getByLabel("steps (JSON)").inputValue()).toContain("mirror");
    await picture(page, "plan-edit");
    await submit(step("a", "staging"), step("c", "nowhere", ["a"]));
    await see(talk, "s9: Deploy zone 9");
    await button(talk, "Approve").click();
    await see(talk, "Step s3");
    expect((await button(panel, /Deploy zone 3 Needs you/).boundingBox()).width).toBeGreaterThan(100);
    await picture(page, "plan-waiting");
    await send(page, "Never mind");
    await see(talk, "z: Deploy later");
    await panel.getByLabel("Revision").selectOption("Revision 1");
    await button(panel, /Deploy staging Done/).click();
    await see(panel, "Live on staging");
    expect([await panel.locator(".step").count(), ran.includes("production")]).toEqual([2, false]);
    await picture(page, "plan-revision");
  });

  test("cards name their tasks, and one with an open form keeps its text and is not approved", async () => {
    const { ran, tool } = deployer();
    const ask = createTool({
      name: "ask",
      description: "Asks",
      schema: z.object({}),
      run: (_, { interrupt }) => interrupt("Safe\u202e?"),
    });
    const tasks = ["north", "south", "east", "ask"].map((description) => toolCall("task", { description }));
    const model = scriptedModel(({ task, turn }) => {
      if (turn) return '{"quotes":[{"path":"/a.md","text":"Found it"}]}';
      return { Go: tasks, ask: [toolCall("ask")] }[task] ?? [toolCall("deploy", { to: task })];
    });
    const { page, talk } = await open(createDeepAgent({ model, tools: [tool, ask], interruptOn: { deploy: true } }));
    const card = (task) => talk.locator(".card", { hasText: `Task ${task}` });
    await send(page, "Go");
    await reaches(page, "Needs you");
    await see(card("ask"), "Safe\\u{202e}?");
    await button(card("north"), "Respond").click();
    await page.keyboard.type("Done by hand");
    await button(card("south"), "Reject").click();
    await button(talk, "Approve the other 1").click();
    await picture(page, "cards");
    await button(talk, "Send decisions").click();
    await card("east").waitFor({ state: "detached" });
    await reaches(page, "Needs you");
    expect([ran, await card("north").getByRole("textbox").inputValue()]).toEqual([["east"], "Done by hand"]);
    await button(card("north"), "Respond").click();
    await button(card("south"), "Reject").click();
    await button(talk, /Done subagent north/).click();
    await button(talk, /Answered by a person deploy/).waitFor();
    await see(talk.locator("dd"), /^Found it$/);
    await picture(page, "responded");
  });

  test("an answer from elsewhere leaves a notice, and the next question waits behind it", async () => {
    const { ran, tool } = deployer();
    const model = scriptedModel([[toolCall("deploy", { to: "staging" })], [toolCall("deploy", { to: "production" })]]);
    const { page, talk, api } = await open(createDeepAgent({ model, tools: [tool], interruptOn: { deploy: true } }));
    await send(page, "Ship");
    await page.route("**/answers", async (route) => {
      await post(`${api()}/runs/wait`, { command: { resume: { decisions: [{ type: "approve" }] } } });
      await route.continue();
    });
    await button(talk, "Approve").click();
    await see(talk, "This was answered elsewhere: deploy was approved.");
    await button(talk, "Show what waits now").waitFor();
    expect([ran, await talk.locator(".card").count()]).toEqual([["staging"], 0]);
    await picture(page, "elsewhere");
    await button(talk, "Show what waits now").click();
    await see(talk.locator(".card"), "production");
  });

  test("a file that changes under its card is asked about again, and odd files are told truly", async () => {
    const rootDir = tempFolder();
    const files = {
      "a.txt": "old\n",
      "ends.txt": "new\r\n",
      "latin.txt": Buffer.from("caf\xe9", "latin1"),
      "big.txt": "a line of it\n".repeat(1e6),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(rootDir, name), content);
    const [first, ...odd] = Object.keys(files).map((name) =>
      toolCall("write_file", { file_path: `/${name}`, content: "new\n" }),
    );
    const model = scriptedModel([
      [first],
      [...odd, toolCall("edit_file", { file_path: "/a.txt", old_string: "gone", new_string: "x" })],
    ]);
    const interruptOn = { write_file: true, edit_file: true };
    const { page, talk } = await open(
      createDeepAgent({ model, backend: new FilesystemBackend({ rootDir }), interruptOn }),
    );
    await send(page, "Write");
    await see(talk, "- old");
    writeFileSync(join(rootDir, "a.txt"), "old\nmine\n");
    await button(talk, "Approve").click();
    await see(talk, "changed after it was shown");
    await see(talk, "- mine");
    expect(readFileSync(join(rootDir, "a.txt"), "utf8")).toBe("old\nmine\n");
    await picture(page, "stale");
    await button(talk, "Approve").click();
    for (const text of ["line ends change from CRLF to LF", "not valid utf-8", "This edit would fail", "−1,000,000"])
      await see(talk, text);
    expect(await talk.getByText("new file").count()).toBe(0);
    await picture(page, "odd-files");
  });
});

test("files: the agent's come first, all can be reached, and a download has the file's bytes", async () => {
  const rootDir = tempFolder();
  for (const folder of [".git", "out"]) mkdirSync(join(rootDir, folder));
  writeFileSync(join(rootDir, ".gitignore"), "out/\n");
  for (let at = 100; at < 350; at++) writeFileSync(join(rootDir, "out", `${at}.txt`), "fffe6100", "hex");
  const model = scriptedModel([
    say("", toolCall("write_file", { file_path: "/out/My%20Report.txt", content: "first" })),
    say("Done."),
  ]);
  const { page, talk } = await open(createDeepAgent({ model, backend: new FilesystemBackend({ rootDir }) }));
  const panel = page.getByRole("tabpanel");
  const focused = () => page.evaluate("document.activeElement.textContent");
  await send(page, "Report");
  await see(talk, "Done.");
  await see(panel.getByRole("table"), "1,800");
  await tab(page, "Files");
  await button(panel, /My%20Report/).click();
  await see(panel, "first");
  const link = page.url();
  writeFileSync(join(rootDir, "out/My%20Report.txt"), "other");
  await see(panel, "other");
  await button(panel, "All files").click();
  await picture(page, "files");
  await button(panel, "/out/").click();
  await button(panel, /Show more/).press("Enter");
  await button(panel, /349\.txt/).waitFor();
  expect(await focused()).toMatch(/^\/out\/\d+\.txt/);
  await button(panel, /349\.txt/).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").press("Enter")]);
  expect([readFileSync(await download.path(), "hex"), (await focused()).trim()]).toEqual(["fffe6100", "Download"]);

  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(link);
  await see(panel, "other");
  expect((await button(page, "Download").boundingBox()).height).toBeGreaterThanOrEqual(44);
  await picture(page, "phone");
});

test("a message is edited in a marked fork, and Back from a step stays in the thread", async () => {
  const model = echo();
  const { page, talk } = await open(
    createDeepAgent({ model, backend: new FilesystemBackend({ rootDir: tempFolder() }) }),
  );
  for (const text of ["one", "two"]) {
    await send(page, text);
    await see(talk, `Answer to ${text}`);
    await reaches(page, "Idle");
  }
  await tab(page, "History");
  await button(page, /Agent: Answer to one/).click();
  expect(await page.getByRole("tabpanel").getByRole("listitem").count()).toBe(4);
  await see(page, "A fork shares this thread's folder");
  await page.goBack();
  await see(talk, "Answer to two");
  await button(talk, "Edit this message").last().click();
  await talk.getByLabel("Edited message").fill("three");
  await picture(page, "edit");
  await button(talk, "Send in a fork").click();
  await see(talk, "Answer to three");
  expect(model.requests.at(-1).text).not.toMatch(/\btwo$/m);
  await see(page, "Both work in the same folder");
  await picture(page, "fork");
  await page.getByRole("link", { name: "another thread" }).click();
  await see(talk, "Answer to two");
  await button(talk, "Fork from here").first().click();
  await see(page, "A fork of");
  await soon(() => talk.locator(".row").count()).toBe(2);
});

test("a server with a key and owners is signed in to, in the chosen theme, and forgets the draft", async () => {
  const sessions = new Map([
    ["Bearer anns-token", "ann"],
    ["Bearer bobs-token", "bob"],
  ]);
  const server = { apiKey: "shared", authenticate: (request) => sessions.get(request.headers.get("authorization")) };
  const { page, talk } = await open(createDeepAgent({ model: echo() }), { server });
  const signIn = async (token) => {
    for (const [label, value] of Object.entries({ "API key": "shared", Token: token })) {
      await page.getByLabel(label).fill(value);
      await button(page, "Connect").click();
    }
  };
  await page.evaluate("localStorage.setItem('keelson.theme', 'dark')");
  await page.reload();
  await see(page, "needs a key");
  expect(await page.evaluate("getComputedStyle(document.documentElement).colorScheme")).toBe("dark");
  await picture(page, "key");
  await signIn("anns-token");
  await send(page, "hello");
  await see(talk, "Answer to hello");
  await page.getByRole("link", { name: "New thread" }).click();
  await see(page, "What should the agent work on?");
  await page.getByRole("textbox", { name: "Message" }).fill("Private");
  await button(page, "Forget the key").click();
  await signIn("bobs-token");
  await see(page, "No threads yet");
  expect(await draftOf(page)).toBe("");
});
