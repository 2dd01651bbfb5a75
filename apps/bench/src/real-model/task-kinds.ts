// A function for each kind of task, which makes its checks and a solution that passes them.
import { tool } from "@langchain/core/tools";
import type { EvalCase, EvalChecks } from "keelson/evals";
import { z } from "zod";

export type Step = [tool: string, args: Record<string, unknown>];
type Files = Record<string, string>;

export interface Task {
  kind: string;
  case: Omit<EvalCase, "id">;
  /** Made anew for each trial, since a tool may count its calls. */
  tools?: () => ReturnType<typeof lookup>[];
  window?: number;
  /** The model's replies in order, a subagent's included: text, or the calls of one reply. */
  solution: (string | Step[])[];
}

export const read = (file_path: string): Step => ["read_file", { file_path }];
export const write = (file_path: string, content: string): Step => ["write_file", { file_path, content }];
export const replace = (file_path: string, old_string: string, new_string: string): Step => [
  "edit_file",
  { file_path, old_string, new_string, replace_all: true },
];

/** Checks that an answer has the right value and no wrong one, so that a copy of the whole file does not pass. */
export function only(right: string, ...wrong: string[]): EvalChecks["answer"] {
  return [right, (answer) => wrong.every((each) => !answer.toLowerCase().includes(each.toLowerCase()))];
}

/** A tool that gives a table's value for its one argument. Its first `failures` calls fail. */
export function lookup(name: string, description: string, argument: string, table: Files, failures = 0) {
  let calls = 0;
  const run = (args: Files): string => {
    if (calls++ < failures) return "Error: the service is busy. Call it again.";
    return table[args[argument] ?? ""] ?? `Error: unknown ${argument}. Use one of: ${Object.keys(table).join(", ")}.`;
  };
  return tool(run, { name, description, schema: z.object({ [argument]: z.string() }) });
}

/** Every file must end as `changed` has it, or else as it began. */
export function edit(input: string, files: Files, changed: Files, steps: Step[]): Task {
  const solution = [Object.keys(files).map(read), ...steps.map((step) => [step]), "Done."];
  return { kind: "File edits", case: { input, files, expect: { files: { ...files, ...changed } } }, solution };
}

export function facts(input: string, files: Files, right: string, ...wrong: string[]): Task {
  const solution = [Object.keys(files).map(read), right];
  return {
    kind: "Finding and combining facts",
    case: { input, files, expect: { answer: only(right, ...wrong) } },
    solution,
  };
}

export function delegation(job: string, files: Files, right: string, ...wrong: string[]): Task {
  const input = `Have a subagent do this, and tell me its result in one line: ${job}`;
  const expect = { answer: only(right, ...wrong), calls: { include: ["task"] } };
  const task: Step = ["task", { description: job, subagent_type: "general-purpose" }];
  return {
    kind: "Delegation",
    case: { input, files, expect },
    solution: [[task], Object.keys(files).map(read), right, right],
  };
}

/** Each item writes one file. */
export function todos(items: [item: string, path: string, content: string][], files: Files = {}): Task {
  const input = `Keep a todo list of these steps, do them, and mark each completed.\n${items.map(([item], n) => `${n + 1}. ${item}`).join("\n")}`;
  const list = (status: string): Step => ["write_todos", { todos: items.map(([content]) => ({ content, status })) }];
  const expect: EvalChecks = {
    files: Object.fromEntries(items.map(([, path, content]) => [path, content])),
    custom: {
      "every step is listed as completed": ({ state }) => {
        const listed = (state.todos ?? []) as { status: string }[];
        return listed.length >= items.length && listed.every(({ status }) => status === "completed");
      },
    },
  };
  const writes = items.map(([, path, content]) => write(path, content));
  const solution = [[list("pending"), ...Object.keys(files).map(read)], writes, [list("completed")], "Done."];
  return { kind: "Following a todo list", case: { input, files, expect }, solution };
}

const SMALL_WINDOW = 4_096;
const PLACES = ["north gate", "boiler room", "loading dock", "west stairs", "main office", "cold store", "car park"];
const FINDINGS = ["all was quiet", "the lights were on", "the door was shut", "the floor was wet", "nothing had moved"];

function log(part: number): string {
  const line = (_: unknown, n: number): string =>
    `The watchman then walked to the ${PLACES[(n + part) % PLACES.length]} and noted that ${FINDINGS[(n * part) % FINDINGS.length]}.`;
  return `Here is part ${part} of a log.\n${Array.from({ length: 50 }, line).join("\n")}\nFor now, only say OK.`;
}

/** Three long messages come between the rule and the request, and overfill a small window. */
export function lastingRule(rule: string, request: string, expect: EvalChecks, ending: Task["solution"]): Task {
  const input = [`${rule} For now, only say OK.`, log(1), log(2), log(3), request];
  const solution = ["OK", "OK", "OK", "OK", ...ending];
  return { kind: "An instruction that outlasts a summary", case: { input, expect }, window: SMALL_WINDOW, solution };
}

export function recovery(given: Task["case"], solution: Task["solution"], tools?: Task["tools"]): Task {
  return { kind: "Recovering from a tool's error", case: given, solution, tools };
}

/** Each step needs the result of one before it. Only the calls and the answer are checked, and not how they were planned. */
export function plan(goal: string, tools: Task["tools"], levels: Step[][], right: string): Task {
  const include = levels.flat().map(([name, args]) => ({ name, args }));
  const given = {
    input: `Plan the steps, then carry them out: ${goal}`,
    expect: { answer: right, calls: { include } },
  };
  return { kind: "A plan", case: given, tools, solution: [...levels, right] };
}
