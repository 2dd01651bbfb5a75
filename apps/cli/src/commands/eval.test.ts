import { AIMessage } from "@langchain/core/messages";
import { createDeepAgent } from "keelson";
import { scriptedModel } from "keelson/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { keelson, sandbox } from "../../test/sandbox.ts";

const usage_metadata = { input_tokens: 1_000_000, output_tokens: 0, total_tokens: 1_000_000 };
const says = (content) => createDeepAgent({ model: scriptedModel(() => new AIMessage({ content, usage_metadata })) });

function project(more = {}) {
  const down = createDeepAgent({ model: scriptedModel(() => new Error("The provider is down.")) });
  vi.stubGlobal("anEval", {
    name: "Capitals",
    agents: { right: says("Paris"), wrong: says("Rome"), down },
    cases: ["one", "two"].map((id) => ({ id, input: "France?", expect: { answer: "Paris" } })),
    prices: { input: 1, output: 1 },
    concurrency: 1,
    ...more,
  });
  onTestFinished(() => vi.unstubAllGlobals());
  return sandbox({ "a.mjs": "export default globalThis.anEval", "none.mjs": "export const x = 1" });
}

test.each([
  ["right", 0, "Passed."],
  ["wrong", 1, "answer has 'Paris': It was 'Rome'."],
  ["down", 5, "The provider is down."],
])("the agent %s exits with %i", async (agent, code, text) => {
  const { read } = project();
  const result = await keelson(["eval", "a.mjs", "--only", agent, "--case", "two", "--repeats", "2", "--out", "out"]);
  expect(result).toMatchObject({ code, stdout: expect.stringContaining(text), stderr: expect.stringContaining("2/2") });
  expect(read("out/report.html")).toContain("Capitals");
  expect((await keelson(["threads", "--db", "out/threads.db"])).stdout).toContain(`two · ${agent}`);
});

test("a run that reached its cap is resumed with a higher one", async () => {
  project();
  const command = ["eval", "a.mjs", "--only", "right", "--json"];
  expect((await keelson([...command, "--max-cost", "0.5"])).code).toBe(4);
  const resumed = await keelson([...command, "--resume"]);
  expect([resumed.code, resumed.lines()]).toMatchObject([0, [{ spent: 2, agents: [{ passed: 2 }] }]]);
});

test.each([
  [["missing.mjs"], {}, "does not exist"],
  [["none.mjs"], {}, "exports no eval"],
  [["a.mjs"], { repets: 2 }, 'Did you mean "repeats"?'],
  [["a.mjs", "--only", "rigth"], {}, 'no agent "rigth"'],
  [["a.mjs", "--resume"], {}, "no run of"],
  [["a.mjs", "--max-cost", "1,5"], {}, "such as 2.50"],
])("%j is a mistake", async (args, more, message) => {
  project(more);
  expect(await keelson(["eval", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
