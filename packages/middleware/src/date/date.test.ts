import { toolCall } from "keelson/testing";
import { afterEach, expect, test, vi } from "vitest";
import { byTask, setUp, spyTool } from "../../../engine/test/kit.ts";

const prompts = (requests) => requests.map(({ messages }) => messages[0].text);
const setClock = (time) => vi.useFakeTimers({ toFake: ["Date"], now: new Date(time) });
afterEach(() => vi.useRealTimers());

test("the date stays through a run that passes midnight, and is new in the next", async () => {
  setClock("2031-03-01T23:59");
  const wait = spyTool("wait", () => String(vi.setSystemTime(new Date("2031-03-02T00:01")) && "late"));
  const { run, requests } = setUp([[toolCall("wait")], "done", "done"], { systemPrompt: "Be brief.", tools: [wait] });
  await run();
  await run();
  const [saturday, sunday] = ["Saturday, March 1", "Sunday, March 2"].map(
    (day) => `Be brief.\n\nToday is ${day}, 2031.`,
  );
  expect(prompts(requests)).toEqual([saturday, saturday, sunday]);
});

test.each(["general-purpose", "clerk"])("the subagent %s is told the date once", async (subagent_type) => {
  const script = byTask({ go: [[toolCall("task", { description: "job", subagent_type })]], job: [] });
  const { run, requests } = setUp(script, { subagents: [{ name: "clerk", description: "Files things." }] });
  await run();
  expect(prompts(requests).map((text) => text.match(/Today is/g).length)).toEqual([1, 1, 1]);
});

test("a middleware of the same name takes the date out", async () => {
  const { run, requests } = setUp(["done"], { systemPrompt: "Be brief.", middleware: [{ name: "DateMiddleware" }] });
  await run();
  expect(prompts(requests)).toEqual(["Be brief."]);
});
