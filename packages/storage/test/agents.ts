import { Command } from "@langchain/langgraph";
import { createDeepAgent, createPlanAgent, createTool, todoListMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod/v4";

export const on = (thread_id, more = {}) => ({ configurable: { thread_id, ...more } });
export const say = (content) => ({ messages: [{ role: "user", content }] });
export const approve = () => new Command({ resume: { decisions: [{ type: "approve" }] } });
export const stateOf = async (agent, id, more) => plain((await agent.getState(on(id, more))).values);
export const texts = ({ messages }) => messages.map(({ text }) => text);

export const TODOS = [
  { content: "Draft", status: "completed" },
  { content: "Send", status: "in_progress" },
];

const ORDERS = {
  plan: () => [toolCall("write_todos", { todos: TODOS })],
  write: (name, size = "3") => [
    toolCall("write_file", { file_path: `/${name}`, content: name.padEnd(Number(size), ".") }),
  ],
  edit: (name, old_string, new_string) => [toolCall("edit_file", { file_path: `/${name}`, old_string, new_string })],
  send: (to) => [toolCall("send", { to })],
  delegate: (...words) => [toolCall("task", { subagent_type: "general-purpose", description: words.join(" ") })],
  fail: () => new Error("The model is down."),
  work: (to) => [toolCall("work", { to })],
};

/** An agent that obeys orders such as "write a, send Ann". Sending needs approval, and `log` has every effect. */
export function obedientAgent(checkpointer, { work = async (_signal) => {}, middleware = [], ...options } = {}) {
  const log = [];
  const tool = (name, before) =>
    createTool({
      name,
      description: name,
      schema: z.object({ to: z.string() }),
      async run({ to }, { signal }) {
        await before?.(signal);
        log.push(`${name} ${to}`);
        return `${name} ${to}: done`;
      },
    });
  const model = scriptedModel(
    ({ messages }) => {
      const start = messages.findLastIndex(({ type }) => type === "human");
      const { text } = messages[start];
      const done = messages.slice(start).filter(({ type }) => type === "ai").length;
      const [verb, ...words] = (text.split(", ")[done] ?? "").split(" ");
      const replies = verb.split("+").map((each) => ORDERS[each]?.(...words.map((word) => word.replace(";", ","))));
      if (replies[0] instanceof Error) return replies[0];
      return replies[0] ? replies.flat() : `re: ${text.slice(0, 40)}`;
    },
    { summary: "Earlier, orders were carried out.", record: false },
  );
  const agent = createDeepAgent({
    model,
    checkpointer,
    tools: [tool("send"), tool("work", work)],
    middleware: [todoListMiddleware(), ...middleware],
    interruptOn: { send: true },
    ...options,
  });
  return { agent, log };
}

/** An agent whose plan drafts a mail, and then waits for approval to send it. `ran` has every step. */
export function mailPlanner(checkpointer) {
  const ran = [];
  const tools = ["draft", "send"].map((name) =>
    createTool({ name, description: name, schema: z.object({}), run: () => `step ${ran.push(name)}` }),
  );
  const steps = [
    { id: "a", description: "Draft", tool: "draft", args: {} },
    { id: "b", description: "Send", tool: "send", args: {}, depends_on: ["a"] },
  ];
  const model = scriptedModel(({ messages }) =>
    messages.at(-1).type === "human" ? [toolCall("submit_plan", { goal: "Mail", steps })] : "Sent.",
  );
  return { agent: createPlanAgent({ model, tools, checkpointer, interruptOn: { send: true } }), ran };
}

export async function historyOf(checkpointer, id, ns = { checkpoint_ns: "" }) {
  const ids = [];
  for await (const { checkpoint } of checkpointer.list(on(id, ns))) ids.push(checkpoint.id);
  return ids;
}

/** The public state, as data. */
export function plain({ messages = [], ...rest }) {
  const flat = messages.map(({ id, type, content, tool_calls, tool_call_id }) => ({
    id,
    type,
    content,
    tool_calls,
    tool_call_id,
  }));
  const shown = Object.entries(rest).filter(([key]) => !key.startsWith("_"));
  return JSON.parse(JSON.stringify({ ...Object.fromEntries(shown), messages: flat }));
}
