import type { AgentEvent } from "keelson";
import { foldEvent, type RunView } from "keelson/events";
import type { Screen } from "../terminal/screen.ts";
import { count, oneLine, wrap } from "../terminal/text.ts";
import { type Call, CHECKLIST_TOOLS, callLine, outputLines } from "./calls.ts";
import { planLines, todoLines, windowed } from "./checklist.ts";
import { MarkdownStream, renderMarkdown } from "./markdown.ts";
import { checkIn, sourceLines } from "./sources.ts";
import { type Meter, usageLine } from "./usage.ts";
import { remarkOn, type View, VOID_REPLY } from "./view.ts";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const SPIN_MS = 100;
/** How many of a subagent's latest calls are shown under it, while it runs and afterwards. */
const LIVE_CHILDREN = 3;
const KEPT_CHILDREN = 12;
const KEPT_ITEMS = 40;
/** A longer unfinished block shows only its end, so that a frame stays cheap. */
const LIVE_CHARACTERS = 4000;

interface Branch extends Call {
  children: Branch[];
}

/** For a terminal: what is under way is redrawn in place, and what has finished scrolls up. */
export class LiveView implements View {
  readonly #screen: Screen;
  readonly #meter: Meter;
  readonly #text = new MarkdownStream();
  readonly #calls = new Map<string, Branch>();
  readonly #running = new Set<Branch>();
  readonly #spin: NodeJS.Timeout;
  #run: RunView = {};
  #usage = "";
  #thought = "";
  #last: "text" | "call" | undefined;

  constructor(screen: Screen, meter: Meter) {
    this.#screen = screen;
    this.#meter = meter;
    this.#spin = setInterval(() => screen.refresh(), SPIN_MS);
    screen.live = (rows) => this.#frame(rows);
  }

  show(event: AgentEvent): void {
    this.#run = foldEvent(this.#run, event);
    const root = event.agent.length === 0;
    if (event.type === "text" && root) this.#printText(this.#text.push(event.text));
    else if (event.type === "reasoning" && root) this.#thought = (this.#thought + event.text).slice(-400);
    else if (event.type === "retry" && root && this.#text.discard()) this.#remark(VOID_REPLY);
    else if (event.type === "approval") this.#last = undefined;
    else if (event.type === "usage" && root) {
      this.#printText(this.#text.flush());
      this.#thought = "";
      this.#usage = usageLine(event.usage, event.contextTokens, this.#meter, this.#screen.width - 2);
    } else if (event.type === "tool_start") this.#start(event);
    else if (event.type === "tool_end") this.#end(event);
    const { plan, todos = [] } = this.#run;
    if (plan ? plan.status === "completed" : todos.every(({ status }) => status === "completed"))
      this.#printChecklist();
    this.#remark(remarkOn(event));
    const checked = checkIn(event);
    if (checked) this.#print("text", sourceLines(checked.citations, this.#screen));
  }

  settle(): void {
    clearInterval(this.#spin);
    this.#screen.live = undefined;
    this.#printText(this.#text.flush());
    for (const branch of this.#running) this.#print("call", this.#tree(branch, this.#screen.width, KEPT_CHILDREN));
    this.#printChecklist();
    this.#screen.print([]);
  }

  #start({ callId, parentCallId, name, args }: AgentEvent & { type: "tool_start" }): void {
    // A call that paused for an approval starts again.
    if (this.#calls.has(callId)) return;
    const branch: Branch = { name, args, children: [] };
    const parent = this.#calls.get(parentCallId ?? "");
    this.#calls.set(callId, branch);
    if (parent && !CHECKLIST_TOOLS.includes(parent.name)) parent.children.push(branch);
    else this.#running.add(branch);
  }

  #end(event: AgentEvent & { type: "tool_end" }): void {
    const started = this.#calls.get(event.callId);
    const branch = Object.assign(started ?? { name: event.name, args: {}, children: [] }, { result: event });
    this.#calls.delete(event.callId);
    if (this.#running.delete(branch) || !started)
      this.#print("call", this.#tree(branch, this.#screen.width, KEPT_CHILDREN));
  }

  #tree(branch: Branch, width: number, limit: number, busy?: string): string[] {
    if (CHECKLIST_TOOLS.includes(branch.name) && branch.result?.status !== "error") return [];
    const { paint } = this.#screen;
    const earlier = branch.children.length - limit;
    const below = [
      ...(earlier > 0 ? [paint.dim(`… ${count(earlier, "earlier call")}`)] : []),
      ...branch.children.slice(-limit).flatMap((child) => this.#tree(child, width - 2, limit, busy)),
      ...(busy ? [] : outputLines(branch, { paint, width: width - 2 })),
    ];
    return [callLine(branch, { paint, width }, busy), ...below.map((line) => `${paint.dim("│")} ${line}`)];
  }

  #checklist(rows: number): string[] {
    const { plan, todos = [] } = this.#run;
    if (plan) return windowed(planLines(plan, this.#screen), plan.steps, rows);
    return windowed(todoLines(todos, this.#screen), todos, rows);
  }

  /** A list that is finished, or whose run is, stops being live. */
  #printChecklist(): void {
    const lines = this.#checklist(KEPT_ITEMS);
    this.#run = { ...this.#run, plan: undefined, todos: undefined };
    this.#print("text", lines);
  }

  #remark(text: string | undefined): void {
    if (text) this.#print("call", wrap(this.#screen.paint.yellow(text), this.#screen.width));
  }

  #printText(source: string): void {
    this.#print("text", renderMarkdown(source, this.#screen));
  }

  /** Calls stand together. Everything else has a blank line above it. */
  #print(kind: "text" | "call", lines: string[]): void {
    if (lines.length === 0) return;
    const gap = kind === "text" || this.#last !== "call";
    this.#last = kind;
    this.#screen.print(gap ? ["", ...lines] : lines);
  }

  #frame(rows: number): string[] {
    const { paint, width } = this.#screen;
    const busy = SPINNER[Math.floor(Date.now() / SPIN_MS) % SPINNER.length];
    const thought = this.#thought.trim().split("\n").at(-1);
    const status = thought ? `Thinking: ${oneLine(thought)}` : this.#usage || "Working";
    const sections = [
      renderMarkdown(this.#text.open.slice(-LIVE_CHARACTERS), this.#screen),
      this.#checklist(Math.floor(rows / 2)),
      [`${paint.yellow(busy)} ${paint.dim(status)}`],
    ];
    const calls = [...this.#running].slice(-rows).flatMap((branch) => this.#tree(branch, width, LIVE_CHILDREN, busy));
    return [...calls, ...sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []))];
  }
}
