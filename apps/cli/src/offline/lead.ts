import type { ToolCall } from "keelson";
import { readFindings, writeBrief } from "./brief.ts";
import { call, type Exchange, type Move } from "./exchange.ts";
import type { Topic } from "./question.ts";
import { writeReport } from "./report.ts";
import { phrase, wordingFor } from "./wording.ts";

const EVERY_FILE = { pattern: "**/*" };

export interface Request {
  question: string;
  topics: Topic[];
  /** Earlier answers that this one must not repeat. */
  said: string;
  /** The calls made for this question so far. */
  done: Exchange[];
}

/** Plans with todos, looks over the folder, gives each topic to a subagent, and reports. */
export function lead({ question, topics, said, done }: Request, tools: readonly string[]): Move {
  const say = wordingFor(question);
  const steps = [
    say.survey,
    ...topics.map(({ terms }) => (terms.length > 0 ? say.research(phrase(terms)) : say.overview)),
    say.write,
  ];
  /** The list with the steps before `from` completed, and those from there to `to` under way. */
  const todos = (from: number, to: number): ToolCall[] => {
    const status = (at: number): string => (at < from ? "completed" : at < to ? "in_progress" : "pending");
    return tools.includes("write_todos")
      ? [call("write_todos", { todos: steps.map((content, at) => ({ content, status: status(at) })) })]
      : [];
  };
  const made = (name: string): Exchange[] => done.filter((each) => each.name === name);
  const last = steps.length - 1;

  if (made("glob").length === 0) return { calls: [...todos(0, 1), call("glob", EVERY_FILE)] };
  const empty = made("glob").every(({ result, failed }) => !failed && !result.startsWith("/"));
  if (empty) return { text: say.empty };
  const briefs = topics.map((topic) => writeBrief(topic, say));
  // A task that a crash or a Ctrl-C cut short is given once more.
  const tries = (brief: string): Exchange[] => made("task").filter(({ args }) => args.description === brief);
  const open = briefs.filter((brief) => tries(brief).length < 2 && tries(brief).every(({ failed }) => failed));
  if (open.length > 0) {
    return {
      calls: [
        ...todos(1, last),
        ...open.map((description) => call("task", { description, subagent_type: "general-purpose" })),
      ],
    };
  }
  const finish = done.at(-1)?.name === "write_todos" ? [] : todos(steps.length, steps.length);
  if (finish.length > 0) return { calls: finish };
  const sections = topics.map((topic, at) => ({
    topic,
    findings: readFindings(tries(briefs[at] ?? "").at(-1)?.result),
  }));
  return { text: writeReport(question, sections, said, say) };
}

function stepsIn(observation: string): { id: string; result?: unknown; error?: string }[] {
  try {
    return JSON.parse(observation).steps ?? [];
  } catch {
    return [];
  }
}

/** The same work as one plan: a tool step, then a subagent step for each topic. */
export function leadByPlan({ question, topics, said, done }: Request): Move {
  const say = wordingFor(question);
  const idAt = (at: number): string => `topic${at + 1}`;
  const observation = done.findLast(({ name }) => name === "submit_plan")?.result;
  if (observation === undefined) {
    const steps = [
      { id: "survey", description: say.survey, tool: "glob", args: EVERY_FILE, depends_on: [] },
      ...topics.map((topic, at) => ({ id: idAt(at), description: writeBrief(topic, say), depends_on: ["survey"] })),
    ];
    return { calls: [call("submit_plan", { steps })] };
  }
  const sections = topics.map((topic, at) => {
    const step = stepsIn(observation).find(({ id }) => id === idAt(at));
    return { topic, findings: readFindings(step?.result ?? step?.error ?? observation) };
  });
  return { text: writeReport(question, sections, said, say) };
}
