import { fstatSync } from "node:fs";
import type { AgentEvent, Todo } from "keelson";
import { foldEvent, type RunView } from "keelson/events";
import { canvasOf, safe, writeLines } from "../terminal/text.ts";
import { type Call, CHECKLIST_TOOLS, callLine } from "./calls.ts";
import { planLines, stepLine, todoLine, todoLines } from "./checklist.ts";
import { MarkdownStream } from "./markdown.ts";
import { type Checked, checkIn, isSentBack, sourceLines } from "./sources.ts";
import { remarkOn, type View, VOID_REPLY } from "./view.ts";

/** After a plain fstat of a pipe, Node's realpath reads its stale result, and `import` stops following links. */
const writesToFile = (): boolean => fstatSync(1, { bigint: true }).isFile();

/** For pipes and logs: the answer as Markdown on standard output, and progress as lines on standard error. */
export class PlainView implements View {
  readonly #canvas = canvasOf(process.stderr);
  readonly #text = new MarkdownStream();
  /** Parallel subagents take turns in the log, so each has a number. */
  readonly #numbers = new Map<string, number>();
  /** Nobody watches a file fill, so it gets the answer at the end, with nothing of a preamble or a retried reply. */
  readonly #toFile = writesToFile();
  #run: RunView = {};
  #planned = "";
  #answering = false;

  show(event: AgentEvent): void {
    const before = this.#run;
    this.#run = foldEvent(before, event);
    const root = event.agent.length === 0;
    if (event.type === "text" && root && this.#toFile) this.#text.open += event.text;
    else if (event.type === "text" && root) this.#answer(this.#text.push(event.text));
    else if (event.type === "todos" && root) this.#showTodos(event.todos, before.todos);
    else if (event.type === "plan_step") this.#log([stepLine(event.step, this.#canvas)]);
    else if (event.type === "plan") {
      const lines = planLines(event.plan, this.#canvas);
      const planned = event.plan.steps.map(({ id }) => id).join() + event.plan.replans;
      this.#log(planned === this.#planned ? lines.slice(0, 1) : lines);
      this.#planned = planned;
    } else if (event.type === "tool_start") {
      if (root) this.#aside();
      if (event.name === "task" && !before.calls?.has(event.callId)) this.#logCall(event, event);
    } else if (event.type === "tool_end") {
      const call = { name: event.name, args: before.calls?.get(event.callId)?.args ?? {}, result: event };
      if (event.status === "error" || !CHECKLIST_TOOLS.includes(event.name)) this.#logCall(call, event);
    } else if (event.type === "retry" && root && this.#text.discard()) this.#log([VOID_REPLY]);
    else if (event.type === "steer" || (event.type === "done" && event.status === "waiting")) this.#aside();
    else if (isSentBack(event)) this.#text.discard();
    const checked = checkIn(event);
    if (checked) this.#showCheck(checked);
    const remark = remarkOn(event);
    if (remark) this.#log([remark]);
  }

  settle(): void {
    const rest = this.#text.flush().trimEnd();
    if (rest) this.#answer(`${rest}\n`);
  }

  /** Marks must reach whoever gets the answer: in its text or, if part of that has gone out already, under it. */
  #showCheck({ citations, answer }: Checked): void {
    const { open } = this.#text;
    const isLate = this.#text.discard() && answer !== undefined;
    this.#text.open = isLate ? open : (answer ?? open);
    this.settle();
    if (isLate) this.#answer(`\n${sourceLines(citations, canvasOf(process.stdout)).join("\n")}\n`);
    else this.#log(["", ...sourceLines(citations, this.#canvas)]);
  }

  #log(lines: string[]): void {
    writeLines(process.stderr, lines);
    this.#answering = false;
  }

  #answer(text: string): void {
    if (!text) return;
    if (!this.#answering) process.stderr.write("\n");
    this.#answering = true;
    process.stdout.write(safe(text));
  }

  /** What the model says on its way to a tool call is progress, not the answer. */
  #aside(): void {
    const text = this.#text.flush().trim();
    if (text) this.#log([safe(text)]);
  }

  #number(callId: string): string {
    if (!this.#numbers.has(callId)) this.#numbers.set(callId, this.#numbers.size + 1);
    return `#${this.#numbers.get(callId)}`;
  }

  #logCall(call: Call, { agent, parentCallId, callId }: AgentEvent & { callId: string }): void {
    const owner = agent.length > 0 && parentCallId ? `${"  ".repeat(agent.length)}${this.#number(parentCallId)} ` : "";
    const own = call.name === "task" ? `${this.#number(callId)} ` : "";
    const { paint, width } = this.#canvas;
    this.#log([owner + own + callLine(call, { paint, width: width - owner.length - own.length })]);
  }

  #showTodos(todos: Todo[], before: Todo[] = []): void {
    const same = todos.length === before.length && todos.every(({ content }, at) => content === before[at]?.content);
    const changed = todos.filter(({ status }, at) => status !== before[at]?.status);
    this.#log(same ? changed.map((todo) => todoLine(todo, this.#canvas)) : todoLines(todos, this.#canvas));
  }
}
