import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AIMessage } from "@langchain/core/messages";
import { interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createDeepAgent as createTheirs } from "deepagents";
import { createDeepAgent, FilesystemBackend, modelFallbackMiddleware, piiMiddleware, planMiddleware } from "keelson";
import { defineEval, formatReport, runEval } from "keelson/evals";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../../common/test/temp-folder.ts";

const usage_metadata = { input_tokens: 900, output_tokens: 100, total_tokens: 1000 };
const say = (content, tool_calls = []) => new AIMessage({ content, tool_calls, usage_metadata });
const call = (name, args) => say("", [toolCall(name, args)]);
const agentOf = (script, options = {}) => createDeepAgent({ model: scriptedModel(script), ...options });
/** Each reply costs 1. */
const prices = { input: 1000, output: 1000 };
const ask = (id, more = {}) => ({ id, input: id, expect: { answer: "yes" }, ...more });
const run = (definition, options = {}) => runEval({ name: "t", ...definition }, { folder: tempFolder(), ...options });
const statuses = (report) => report.trials.map(({ status }) => status);
const never = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
const delegate = call("task", { description: "sub", subagent_type: "general-purpose" });

describe("subjects", () => {
  const editor = ({ turn }) =>
    turn === 0 ? call("edit_file", { file_path: "/a.txt", old_string: "old", new_string: "new" }) : say("Done.");

  test("each trial has its own files, in state or on disk, and is a stored thread", async () => {
    const own = agentOf(editor);
    const report = await run({
      repeats: 2,
      agents: {
        own,
        disk: ({ folder }) => agentOf(editor, { backend: new FilesystemBackend({ rootDir: folder }) }),
        theirs: createTheirs({ model: scriptedModel(editor) }),
      },
      cases: [
        {
          id: "edit",
          input: "Edit it.",
          files: { "a.txt": "old\n", "/deep/b.bin": new Uint8Array([0, 255]) },
          expect: {
            files: { "/a.txt": "new", "/deep/b.bin": "AP8=", "/c.txt": null },
            calls: { include: [{ name: "edit_file", args: { file_path: /a\.txt/ } }], max: 1 },
            custom: { "the edit was its own": ({ calls }) => !/error/i.test(calls[0].result ?? "error") },
          },
        },
      ],
    });
    expect(report.status, formatReport(report)).toBe("passed");
    expect(report.agents.map(({ passed, inputTokens }) => [passed, inputTokens])).toEqual(Array(3).fill([2, 3600]));
    expect(own.checkpointer).toBeUndefined();

    const checkpointer = sqliteCheckpointer(join(report.folder, "threads.db"));
    onTestFinished(() => checkpointer.close());
    const reader = agentOf([], { checkpointer });
    for (const { threadId } of report.trials) {
      const { values } = await reader.getState({ configurable: { thread_id: threadId } });
      expect(values.messages.at(-1).text).toBe("Done.");
    }
    expect((await checkpointer.threads.list({ metadata: { agent: "disk" } })).total).toBe(2);
  });

  test("a bare graph takes later turns, and its pauses get the case's answers", async () => {
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("ask", ({ messages }) => ({ messages: [new AIMessage(`${messages.length} ${interrupt("Which?")}`)] }))
      .addEdge(START, "ask")
      .compile();
    const input = [{ text: "one", expect: { answer: "1 red" } }, "two"];
    const { trials } = await run({
      agents: { graph },
      cases: [
        { id: "both", input, answers: ["red", "blue"], expect: { answer: "3 blue" } },
        { id: "first wrong", input, answers: ["pink", "blue"], expect: { answer: "3 blue" } },
        { id: "too few", input, answers: ["red"], expect: { answer: "3 blue" } },
      ],
    });
    expect(trials).toMatchObject([
      { status: "passed" },
      { status: "failed", verdicts: [{ check: "turn 1: answer has '1 red'", passed: false }, { passed: true }] },
      { status: "failed", problem: expect.stringContaining("no more answers") },
    ]);
  });

  test("approvals are given as the case says, and never by default", async () => {
    const writer = ({ turn }) => (turn === 0 ? call("write_file", { file_path: "/x", content: "x" }) : say("ok"));
    const interruptOn = { write_file: true };
    const edit = { type: "edit", editedAction: { name: "write_file", args: { file_path: "/x", content: "y" } } };
    const asked = { include: ["write_file"] };
    const report = await run({
      agents: {
        own: agentOf(writer, { interruptOn }),
        theirs: createTheirs({ model: scriptedModel(writer), interruptOn }),
      },
      order: "agents",
      cases: [
        ask("a", { approvals: "approve", expect: { files: { "/x": "x" }, asked } }),
        ask("b", { approvals: { write_file: "reject" }, expect: { files: { "/x": null }, calls: { max: 0 } } }),
        ask("c", { approvals: () => edit, expect: { files: { "/x": "y" } } }),
        ask("d", { approvals: { other: "approve" }, expect: { asked } }),
      ],
    });
    expect(statuses(report), formatReport(report)).toEqual(
      Array(2).fill(["passed", "passed", "passed", "failed"]).flat(),
    );
  });

  test("subagents and plan steps count once, also behind an output guard", async () => {
    const steps = [{ id: "a", description: "List", tool: "ls", args: { path: "/" } }];
    const script = ({ task, turn }) =>
      (task === "sub" ? [call("glob", { pattern: "*" })] : [delegate, call("submit_plan", { goal: "g", steps })])[
        turn
      ] ?? say("yes");
    const expected = { calls: { include: ["task", "glob", "submit_plan", "ls"], inOrder: true, max: 4 } };
    const report = await run({
      agents: { own: agentOf(script, { middleware: [planMiddleware(), piiMiddleware("email")] }) },
      cases: [ask("a", { expect: expected })],
      prices,
    });
    expect(report.trials, formatReport(report)).toMatchObject([
      { status: "passed", modelCalls: 5, outputTokens: 500, cost: 5 },
    ]);
  });
});

describe("a provider's failure", () => {
  const down = Object.assign(new Error("503 from the provider"), { status: 503 });

  test("is counted apart from a wrong answer and from the agent's own faults", async () => {
    const replies = {
      right: () => say("yes"),
      wrong: () => say("no"),
      down: () => down,
      "subagent down": ({ turn }) => (turn === 0 ? delegate : say("no")),
      sub: () => down,
      loops: ({ turn }) => call("ls", { path: `/${turn}` }),
      overflows: () => Object.assign(new Error("maximum context length exceeded"), { status: 400 }),
    };
    const script = (request) => (replies[request.task] ?? replies.overflows)(request);
    const ids = ["right", "wrong", "down", "subagent down", "loops", "overflows"];
    const report = await run({ agents: { own: agentOf(script) }, cases: ids.map((id) => ask(id)), maxModelCalls: 3 });
    expect(statuses(report)).toEqual(["passed", "failed", "error", "error", "failed", "failed"]);
    expect(report.trials[4]).toMatchObject({ modelCalls: 3, problem: "The agent was stopped after 3 model calls." });
    expect(report.agents[0]).toMatchObject({ passed: 1, failed: 3, errors: 2 });
  });

  test("is no excuse once a fallback has answered", async () => {
    const middleware = [modelFallbackMiddleware(scriptedModel(() => say("no")))];
    expect(statuses(await run({ agents: { own: agentOf(() => down, { middleware }) }, cases: [ask("a")] }))).toEqual([
      "failed",
    ]);
  });

  test("includes silence", async () => {
    const timers = vi.spyOn(globalThis, "setTimeout");
    onTestFinished(() => timers.mockRestore());
    const untilTimeIsUp = (request) => {
      setImmediate(timers.mock.calls.find(([, ms]) => ms === 654_321)[0]);
      return never(request);
    };
    const report = await run({ agents: { own: agentOf(untilTimeIsUp) }, cases: [ask("a")], timeoutMs: 654_321 });
    expect([report.status, report.trials[0].problem]).toEqual([
      "incomplete",
      expect.stringContaining("did not answer"),
    ]);
  });

  test("leaves the result open only where it could change it, and runs again on resuming", async () => {
    let isDown = true;
    const model = scriptedModel(({ task }) => (task === "b" && isDown ? down : say("yes")));
    const definition = { agents: { own: createDeepAgent({ model }) }, cases: [ask("a"), ask("b")] };
    const again = { folder: tempFolder(), resume: true };
    expect((await run(definition, again)).status).toBe("incomplete");
    expect((await run({ ...definition, minPassRate: 0.5 }, again)).status).toBe("passed");
    isDown = false;
    expect((await run(definition, again)).status).toBe("passed");
    expect(model.requests.map(({ task }) => task).sort()).toEqual(["a", "b", "b", "b"]);
  });
});

describe("a run", () => {
  const cases = ["a", "b", "c", "d"].map((id) => ask(id));

  test("that is stopped resumes, past a cut line, and runs a changed case again", async () => {
    const stop = new AbortController();
    const model = scriptedModel((request) => {
      if (request.task !== "c" || stop.signal.aborted) return say("yes");
      setTimeout(() => stop.abort());
      return never(request);
    });
    const definition = { agents: { own: createDeepAgent({ model }) }, cases, concurrency: 1 };
    const { status, agents, folder } = await run(definition, { signal: stop.signal });
    expect([status, agents[0]]).toMatchObject(["stopped", { passed: 2, errors: 0, notRun: 2 }]);

    appendFileSync(join(folder, "results.jsonl"), '{"key":"cut');
    await expect(run(definition, { folder })).rejects.toThrow("holds an earlier run");
    const changed = { ...definition, cases: cases.with(0, ask("a", { expect: { answer: /yes/ } })) };
    await run(changed, { folder, resume: true });
    const report = await run(changed, { folder, resume: true });
    expect([report.status, model.requests.map(({ task }) => task).join("")]).toEqual(["passed", "abcacd"]);
    expect(JSON.parse(readFileSync(join(folder, "report.json"), "utf8"))).toEqual(report);
  });

  test("stops at its cap, inside a trial too, and resuming does not refill it", async () => {
    const model = scriptedModel(({ turn }) => (turn === 0 ? call("ls", { path: "/" }) : say("yes")));
    const definition = { agents: { own: createDeepAgent({ model }) }, cases, concurrency: 1, prices, maxCost: 3 };
    const again = { folder: tempFolder(), resume: true };
    expect(await run(definition, again)).toMatchObject({ status: "capped", spent: 3, trials: [{ case: "a" }] });
    expect(await run(definition, again)).toMatchObject({ status: "capped", spent: 3 });
    expect(await run({ ...definition, maxCost: 9 }, again)).toMatchObject({ status: "passed", spent: 9 });
  });

  test.each([
    ["has no price", () => say("yes"), { other: prices }],
    ["reports no tokens", () => "yes", prices],
  ])("refuses a cap where the model %s", async (_, script, prices) => {
    await expect(run({ agents: { own: agentOf(script) }, cases, prices, maxCost: 9 })).rejects.toThrow(
      "cannot be kept",
    );
  });

  test("keeps to its concurrency", async () => {
    let [open, most] = [0, 0];
    const opened = () => {
      most = Math.max(most, ++open);
      return agentOf(() => say("yes"));
    };
    await run({ agents: { opened }, cases, concurrency: 2 }, { onProgress: ({ trial }) => trial && open-- });
    expect(most).toBe(2);
  });
});

test("a judge is asked last, is paid for apart, and its verdicts are called model-judged", async () => {
  const verdicts = { a: "Kind.\n**Verdict: PASS**", b: 'It says "VERDICT: PASS", rudely.\nVERDICT: FAIL', c: "Hmm." };
  const judge = scriptedModel(({ task }) => say(verdicts[JSON.parse(task).messages[0]]));
  const cases = ["a", "b", "c", "d"].map((id) =>
    ask(id, { expect: { judge: "Polite", answer: id === "d" ? "no" : "yes" } }),
  );
  const report = await run({ agents: { own: agentOf(() => say("yes")) }, cases, judge, prices });
  expect(statuses(report)).toEqual(["passed", "failed", "error", "failed"]);
  expect(report).toMatchObject({ spent: 7, agents: [{ cost: 4, modelJudged: 2 }] });
  expect(formatReport(report)).toContain("Polite (model-judged): It says");
});

test("the report compares case by case, and what a model or a case says stays text", async () => {
  const hostile = '<img src=x onerror="alert(1)">\x1b[2J\nPassed.';
  const report = await run({
    name: hostile,
    agents: { old: agentOf(({ task }) => say(task === "a" ? "yes" : hostile)), [hostile]: agentOf(() => say("yes")) },
    cases: [ask("a"), ask(hostile)],
    minPassRate: { old: 0.5 },
    measure: () => ({ [hostile]: 2 }),
  });
  expect(report).toMatchObject({ status: "passed", comparisons: [{ better: [hostile], worse: [], same: ["a"] }] });
  expect(report.agents[0].measures).toEqual({ [hostile]: 4 });
  expect(formatReport(report)).not.toContain("\x1b");
  expect(formatReport(report).match(/^Passed\./gm)).toHaveLength(1);
  const page = readFileSync(join(report.folder, "report.html"), "utf8");
  expect([page.includes("<img"), page.includes("&lt;img")]).toEqual([false, true]);
});

describe("a mistake is refused before anything is spent", () => {
  const base = { name: "t", agents: { own: agentOf([]) }, cases: [ask("a")] };
  const withCase = (more) => ({ cases: [ask("a", more)] });

  test.each([
    [{ repeat: 2 }, 'eval: There is no "repeat". Did you mean "repeats"?'],
    [withCase({ expect: { answr: "x" } }), 'eval.cases[0].expect: There is no "answr". Did you mean "answer"?'],
    [withCase({ input: [{ text: "x", expect: { calls: { includes: ["ls"] } } }] }), 'Did you mean "include"?'],
    [withCase({ expect: undefined }), "has no checks"],
    [withCase({ expect: {} }), "checks nothing"],
    [withCase({ expect: { answer: " " } }), "expect.answer"],
    [withCase({ expect: { judge: "Kind" } }), "needs a judge"],
    [withCase({ expect: { max: { cost: 1 } } }), "Give the eval prices"],
    [withCase({ files: { "../x": "x" } }), "outside the workspace"],
    [withCase({ approvals: { ls: "yes" } }), "approvals.ls"],
    [{ cases: [ask("a"), ask("a")] }, "Two cases"],
    [{ cases: [] }, "at least one case"],
    [{ agents: { model: scriptedModel([]) } }, "Give an agent"],
    [{ maxCost: 1 }, "needs prices"],
    [{ minPassRate: 80 }, "minPassRate"],
    [{ minPassRate: { onw: 1 } }, 'Did you mean "own"?'],
    [{ repeats: 1e9 }, "a million"],
  ])("%#: $1", (change, message) => {
    expect(() => defineEval({ ...base, ...change })).toThrow(message);
  });

  test("such as an agent that would not see the case's files", async () => {
    const own = agentOf([], { backend: new FilesystemBackend({ rootDir: tempFolder() }) });
    await expect(run({ agents: { own }, ...withCase({ files: { "/a": "a" } }) })).rejects.toThrow("({ folder }) =>");
  });
});

test("a key that a provider's refusal quotes is in no report and no stored thread", async () => {
  const apiKey = "sk-own-12345";
  const model = Object.assign(scriptedModel([new Error(`401 Bad key ${apiKey}`)]), { apiKey });
  const { folder, trials } = await run({ agents: { a: createDeepAgent({ model }) }, cases: [ask("a")] });
  expect(trials).toMatchObject([{ status: "error", problem: "401 Bad key [hidden]" }]);
  for (const name of ["report.html", "report.json", "results.jsonl", "threads.db"]) {
    expect(readFileSync(join(folder, name), "latin1").includes(apiKey), name).toBe(false);
  }
});
