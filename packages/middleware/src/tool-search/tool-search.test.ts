import { createPlanAgent, planMiddleware, toolSearchMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { byTask, collect, decide, setUp, spyTool, stockSaver, thread } from "../../../engine/test/kit.ts";

const described = (name, description) => Object.assign(spyTool(name), { description });
const find = (query) => toolCall("search_tools", { query });

function withTools(script, options = {}, searchOptions = {}, modelOptions = {}) {
  const refund = described("shop__refund_order", "Gives a customer their money back.");
  const weather = described("weather", "查询城市的天气预报");
  const others = Array.from({ length: 20 }, (_, n) => described(`crm__list_${n}`, `Lists the records of table ${n}.`));
  const middleware = [toolSearchMiddleware(searchOptions), ...(options.middleware ?? [])];
  return { refund, ...setUp(script, { tools: [...others, refund, weather], ...options, middleware }, modelOptions) };
}
const added = (requests, n) => requests[n].tools.filter((name) => !requests[0].tools.includes(name));

test("only the search is offered, and what it finds can be called", async () => {
  const { run, requests, refund } = withTools([
    [find("refunding money")],
    [toolCall("shop__refund_order", { q: "7" })],
    "done",
  ]);
  await run();
  expect(requests[0].tools.filter((name) => /__|weather|search|^ls/.test(name))).toEqual(["ls", "search_tools"]);
  expect(requests[0].text).toContain("22 more tools, among them those of crm, shop");
  expect([added(requests, 1), refund.calls]).toEqual([["shop__refund_order"], ["7"]]);
});

test.each([
  ["明天天气", ["weather"]],
  ["crm__list_3, weather", ["crm__list_3", "weather"]],
  ["teleport", []],
  ["", []],
])("%j finds %j", async (query, names) => {
  const { run, requests } = withTools([[find(query)], "done"]);
  await run();
  expect(added(requests, 1)).toEqual(names);
});

test("a search finds no more than maxResults, and alwaysOffer needs none", async () => {
  const { run, requests } = withTools([[find("records")], "done"], {}, { maxResults: 2, alwaysOffer: ["weather"] });
  await run();
  expect([requests[0].tools.includes("weather"), added(requests, 1).length]).toEqual([true, 2]);
});

test("a tool that was not found does not run", async () => {
  const { run, refund } = withTools([[toolCall("shop__refund_order")], "done"]);
  await run();
  expect(refund.calls).toEqual([]);
});

test("found tools pass approval, and stay offered after a resume and a summary, in their thread alone", async () => {
  const script = [[find("refund"), find("天气")], [toolCall("shop__refund_order")], "done", "again", "other"];
  const options = { interruptOn: { shop__refund_order: true }, checkpointer: stockSaver() };
  const { run, reopen, requests, refund } = withTools(script, options, {}, { summary: "NOTES" });
  expect([(await run()).__interrupt__.length, refund.calls]).toEqual([1, []]);
  await reopen().invoke(decide({ type: "approve" }), thread());
  expect([refund.calls.length, await reopen().compact(thread())]).toEqual([1, true]);
  await reopen().invoke({ messages: "more" }, thread());
  await reopen().invoke({ messages: "new" }, thread("other"));
  expect(added(requests, 3)).toEqual(["shop__refund_order", "weather", "search_conversation"]);
  expect(added(requests, 4)).toEqual([]);
});

test("a policy that withholds a tool withholds it when found", async () => {
  const middleware = [planMiddleware({ policy: { allowedTools: ["search_tools"] } })];
  const { run, refund } = withTools([[find("refund")], [toolCall("shop__refund_order")], "done"], { middleware });
  await run();
  expect(refund.calls).toEqual([]);
});

test("a subagent searches the tools that it inherits, and is offered a few of its own", async () => {
  const subagents = [
    { name: "wide", description: "" },
    { name: "narrow", description: "", tools: [spyTool("only")] },
  ];
  const tasks = subagents.map(({ name }) => toolCall("task", { description: name, subagent_type: name }));
  const { run, requests } = withTools(byTask({ go: [tasks], wide: [], narrow: [] }), { subagents });
  await run();
  const offered = (name) =>
    requests.find(({ task }) => task === name).tools.filter((each) => /only|__|search/.test(each));
  expect([offered("wide"), offered("narrow")]).toEqual([["search_tools"], ["only"]]);
});

test("beside a planner, which must know every tool, it says that it has no effect", async () => {
  const [tools, middleware] = [[spyTool("a"), spyTool("b")], [toolSearchMiddleware({ maxResults: 1 })]];
  const agent = createPlanAgent({ model: scriptedModel(() => "No."), tools, middleware });
  const notices = (await collect(agent.events({ messages: "go" }))).filter(({ type }) => type === "notice");
  expect(notices).toMatchObject([{ code: "TOOL_SEARCH_UNUSED" }]);
});

test.each([
  [{ alwaysOffer: ["wether"] }, /weather/],
  [{ alwaysOffer: "weather" }, /list/],
  [{ maxResults: 0 }, /maxResults/],
])("%j is refused", (options, message) => {
  expect(() => withTools([], {}, options)).toThrow(message);
});

test("a fork is offered the tools that its conversation says were found", async () => {
  const tools = [..."abcdefg"].map((name) => spyTool(name));
  const fork = toolCall("task", { description: "go on", subagent_type: "twin" });
  const { run, requests } = setUp([[find("a, b")], [fork], [toolCall("b")], "used", "done"], {
    tools,
    subagents: [{ name: "twin", description: "Goes on", mode: "fork" }],
    middleware: [toolSearchMiddleware()],
  });
  await run();
  expect([added(requests, 2), tools[1].calls.length]).toEqual([["a", "b"], 1]);
});
