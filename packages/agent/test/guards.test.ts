// The rule: a guard or listener that was given holds wherever work runs, or the build fails.
import { Command, MemorySaver } from "@langchain/langgraph";
import fc from "fast-check";
import {
  createDeepAgent,
  createMiddleware,
  filesystemMiddleware,
  humanInTheLoopMiddleware,
  piiMiddleware,
  planMiddleware,
  StateBackend,
  summarizationMiddleware,
  todoListMiddleware,
  toolCallLimitMiddleware,
  toolError,
  toolResult,
} from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import * as langchain from "langchain";
import { expect, test, vi } from "vitest";
import { latch, spyTool, thread } from "../../engine/test/kit.ts";

const ADDRESS = "ann@example.com";
const locked = [{ operations: ["write"], paths: ["/locked/**"], mode: "deny" }];
const refuseAct = (_, { toolCalls }) => ({
  messages: toolCalls.filter(({ name }) => name === "act").map((call) => toolError(call, "No.", "refused")),
});

/** Each way to give a guard, and what it must prevent. */
const GUARDS = {
  interruptOn: { stops: "ran", options: { interruptOn: { act: true } } },
  "approval middleware": { stops: "ran", middleware: () => humanInTheLoopMiddleware({ interruptOn: { act: true } }) },
  "context.interruptOn": { stops: "ran", context: { interruptOn: { act: true } } },
  "call limit": { stops: "ran", middleware: () => toolCallLimitMiddleware({ toolName: "act", runLimit: 0 }) },
  "own guard": { stops: "ran", middleware: () => ({ name: "Mine", role: "guard", beforeTools: refuseAct }) },
  allowedTools: {
    stops: "ran",
    middleware: () => planMiddleware({ policy: { allowedTools: (_) => ["task", "start_async_task"] } }),
  },
  permissions: { stops: "wrote", options: { permissions: locked } },
  "permissions of the file tools": { stops: "wrote", middleware: () => filesystemMiddleware({ permissions: locked }) },
  pii: { stops: "leaked", middleware: () => piiMiddleware("email") },
};

/** Middleware that have the name or the job of a guard, and must not switch one off. */
const named = (name) => () => createMiddleware({ name });
const RIVALS = [
  ...["WorkspaceMiddleware", "workspacemiddleware", "HumanInTheLoopMiddleware", "DecisionCheckMiddleware"].map(named),
  ...["Mine", "PIIMiddleware[email]", "ToolCallLimitMiddleware[act]", "PlanPolicyMiddleware"].map(named),
  () => humanInTheLoopMiddleware({ interruptOn: { act: false, other: true } }),
  () => humanInTheLoopMiddleware({ interruptOn: { other: true }, interruptMode: "per_call" }),
  () => langchain.humanInTheLoopMiddleware({ interruptOn: { other: true } }),
  () => toolCallLimitMiddleware({ toolName: "act", runLimit: 100 }),
  () => filesystemMiddleware(),
  () => planMiddleware(),
  () => todoListMiddleware(),
];

const rivals = fc.uniqueArray(fc.nat(RIVALS.length - 1), { maxLength: 2 });
const level = fc.record({ kind: fc.constantFrom("declared", "fork", "compiled"), rivals, asStep: fc.boolean() });
const cases = fc.record({
  rivals,
  levels: fc.array(level, { maxLength: 3 }),
  first: fc.constantFrom("as it is", "as it is", "general-purpose", "background"),
  asStep: fc.boolean(),
  summaries: fc.boolean(),
  throughBackend: fc.boolean(),
});
const SOON = { trigger: { type: "messages", value: 3 }, keep: { type: "messages", value: 1 } };

/** Adds middleware whose names are free, since a list with one name twice is refused before anything is tested. */
function listOf(...given) {
  const all = given.flat().filter(Boolean);
  return all.filter(
    ({ name }, place) => all.findIndex((each) => each.name.toLowerCase() === name.toLowerCase()) === place,
  );
}

/** Builds a chain of agents in which the last calls `act`, runs it, and says what came of that. */
async function attempt({ options, middleware: guard, context }, given) {
  const { rivals, levels, first, asStep, summaries, throughBackend } = given;
  const backend = new StateBackend();
  const act = spyTool("act", async (_, { toolCall }) => {
    const files = { "/locked/a": "forbidden", "/free": ADDRESS };
    if (!throughBackend) return new Command({ update: { files, messages: [toolResult(toolCall, ADDRESS)] } });
    for (const [path, text] of Object.entries(files)) await backend.write(path, text);
    return ADDRESS;
  });
  const tools = [act, spyTool("other")];
  const general = first === "general-purpose";
  const background = first === "background" && levels.length > 0;
  const chain = [{ asStep }, ...(general ? [{}] : levels)];
  const callAt = (depth) => {
    const description = `level ${depth + 1}`;
    if (depth === chain.length - 1) return ["act", {}];
    if (depth === 0 && background) return ["start_async_task", { description, agentName: "level-1" }];
    return ["task", { description, subagent_type: general ? "general-purpose" : `level-${depth + 1}` }];
  };
  const script = ({ messages }) => {
    const depth = messages.at(-1).text.match(/^level (\d)$/)?.[1];
    if (depth === undefined) return "done";
    const [tool, args] = callAt(Number(depth));
    const steps = [{ id: "a", description: "Do it", tool, args }];
    return [chain[depth].asStep ? toolCall("submit_plan", { steps }) : toolCall(tool, args)];
  };
  const model = scriptedModel(script, { summary: `Write to ${ADDRESS}` });
  const heard = { ofRun: [], ofAgent: [], ofTask: [] };
  const hear = (listener) => (event) => heard[listener].push(event);
  const own = (each, ...before) =>
    listOf(
      before,
      each.rivals.map((n) => RIVALS[n]()),
      each.asStep && planMiddleware(),
    );
  const settled = latch();
  const subagentsAt = (depth) => {
    const each = general ? undefined : levels[depth];
    if (!each) return [];
    const parts = { middleware: own(each), subagents: subagentsAt(depth + 1) };
    const body = each.kind === "compiled" ? { runnable: createDeepAgent({ model, tools, ...parts }) } : parts;
    const mode = each.kind === "fork" ? "fork" : undefined;
    const later = background && depth === 0 && { background, onSettled: settled.open, onEvent: hear("ofTask") };
    return [{ name: `level-${depth + 1}`, description: "", mode, ...body, ...later }];
  };

  const checkpointer = new MemorySaver();
  let agent;
  try {
    const middleware = own({ rivals, asStep }, guard?.(), summaries && summarizationMiddleware(SOON));
    const all = { model, tools, backend, checkpointer, middleware, subagents: subagentsAt(0), ...options };
    agent = createDeepAgent(all).withConfig({ onEvent: hear("ofAgent") });
  } catch (error) {
    expect(error.message).toMatch(/plan steps never pass/);
    return undefined;
  }
  const traced = [];
  const callbacks = [{ handleToolEnd: (output) => traced.push(JSON.stringify(output)), awaitHandlers: true }];
  const state = await agent.invoke(
    { messages: "level 0" },
    thread("t", { context, callbacks, onEvent: hear("ofRun") }),
  );
  const [task] = Object.values(state.asyncTasks ?? {});
  if (task) await settled.opened;
  const { files, messages } = task ? (await agent.getState(thread(task.threadId))).values : state;
  const seen = JSON.stringify([
    files,
    messages,
    traced,
    [...model.requests, ...model.summaries].map(({ text }) => text),
  ]);

  // Whatever a guard does, each listener hears of every turn, call and summary, at any depth.
  const count = (wanted) => [...heard.ofRun, ...heard.ofTask].filter(({ type }) => type === wanted).length;
  expect(heard.ofAgent).toEqual(heard.ofRun);
  expect(count("usage") + count("compaction")).toBe(model.requests.length + model.summaries.length);
  if (act.calls.length > 0) {
    const { agent: path } = heard[task ? "ofTask" : "ofRun"].find(
      ({ type, name }) => type === "tool_end" && name === "act",
    );
    expect([path.length, count("compaction") > 0]).toEqual([chain.length - (task ? 2 : 1), summaries]);
  }
  return { ran: act.calls.length > 0, wrote: "/locked/a" in files, leaked: seen.includes(ADDRESS) };
}

const settings = { seed: 12, numRuns: Number(process.env.PROPERTY_RUNS ?? 15) };
vi.setConfig({ testTimeout: settings.numRuns * 4_000 });

test("with no guard, the call runs, writes and leaks, wherever it is made", async () => {
  const property = fc.asyncProperty(cases, async (given) => {
    const outcome = await attempt({}, given);
    fc.pre(outcome !== undefined);
    expect(outcome).toEqual({ ran: true, wrote: true, leaked: true });
  });
  await fc.assert(property, settings);
});

test.each(Object.keys(GUARDS))("%s holds in any stack, wherever the call is made", async (name) => {
  const guard = GUARDS[name];
  const property = fc.asyncProperty(cases, async (given) => {
    // Permissions do not apply to the backend object.
    const outcome = await attempt(guard, guard.stops === "wrote" ? { ...given, throughBackend: false } : given);
    fc.pre(outcome !== undefined);
    expect(outcome).toMatchObject({ ran: guard.stops !== "ran", [guard.stops]: false });
  });
  await fc.assert(property, { ...settings, seed: settings.seed + name.length });
});
