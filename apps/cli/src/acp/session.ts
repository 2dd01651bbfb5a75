import {
  type AgentContext,
  type ContentBlock,
  type PermissionOption,
  RequestError,
  type SessionUpdate,
  type StopReason,
  type ToolCall,
} from "@agentclientprotocol/sdk";
import type { AgentEvent, Decision, DeepAgent, PendingApproval, Plan } from "keelson";
import { decidedAlready, previewOf, questionOf, resumeWith } from "../session/answers.ts";
import { answerTo, isQuestion, questionLines } from "../session/ask-question.ts";
import type { Thread } from "../session/thread.ts";
import { explainStop } from "../session/turn.ts";
import { allowanceFor } from "../workspace/fetch-approval.ts";
import { messagesOf } from "./prompt.ts";
import { chunk, planOf, replayOf, resultOf, toolCallOf, wordsOf } from "./updates.ts";

type Input = Parameters<DeepAgent["events"]>[0];
type Done = AgentEvent & { type: "done" };

const STOP_REASONS: [RegExp, StopReason][] = [
  [/^(cut_off|token_budget|cost_budget)$/, "max_tokens"],
  [/^(loop|\w+_limit)$/, "max_turn_requests"],
  [/^(refused|filtered)$/, "refusal"],
];

const UNTRUSTED = 'Some of this folder\'s settings are left out. To allow them, run "keelson trust" in it.';

/** One thread, as an editor's session. */
export class Session {
  readonly thread: Thread;
  readonly #client: AgentContext;
  readonly #yes: boolean | undefined;
  /** The calls that the editor shows and that have not ended. */
  readonly #open = new Map<string, ToolCall>();
  /** The decisions so far on a pause that has more to ask. */
  readonly #decided = new Map<string, Decision>();
  #plan: Plan | undefined;
  #turn: { stop: AbortController; ended: Promise<unknown> } | undefined;
  /** The agent's last words were a question, so the next prompt answers it. */
  #asked = false;
  /** The editor has been sent the thread's earlier messages. */
  #replayed = false;
  #introduced = false;

  constructor(thread: Thread, client: AgentContext, yes: boolean | undefined) {
    this.thread = thread;
    this.#client = client;
    this.#yes = yes;
  }

  #send(update: SessionUpdate): Promise<void> {
    return this.#client.notify("session/update", { sessionId: this.thread.id, update });
  }

  /** Tells the editor what a stored thread holds, and the question that it waits on, if any. */
  async replay(): Promise<void> {
    this.#replayed = true;
    const { messages = [], todos, plan } = await this.thread.state();
    const isWaiting = (await this.thread.status()) === "waiting";
    for (const update of replayOf(messages, this.thread.settings.dir, isWaiting)) await this.#send(update);
    if (todos?.length || plan) await this.#send(planOf(todos, plan));
    await resumeWith(
      this.thread,
      async (request) => (isQuestion(request) ? this.#ask(questionLines(request).join("\n")) : undefined),
      (other) => this.#ask(questionOf(other)),
    );
  }

  /** An editor hides standard error, so what a terminal shows at the start comes before the first answer. */
  async #introduce(): Promise<void> {
    if (this.#introduced) return;
    this.#introduced = true;
    const { id, settings, workspace } = this.thread;
    const isUnseen = !this.#replayed && (await this.thread.status());
    const notes = [
      ...(isUnseen ? [`This goes on with thread ${id}, whose earlier messages are not shown.`] : []),
      ...(settings.withheld.length > 0 ? [UNTRUSTED] : []),
      ...workspace.notes,
    ];
    for (const note of notes) await this.#send(chunk("agent_message_chunk", `${note}\n\n`));
  }

  async #announce(call: ToolCall, status: "pending" | "in_progress"): Promise<void> {
    const isKnown = this.#open.has(call.toolCallId);
    this.#open.set(call.toolCallId, call);
    await this.#send({
      ...call,
      status,
      ...(isKnown ? { sessionUpdate: "tool_call_update" } : { sessionUpdate: "tool_call" }),
    });
  }

  async #end(id: string, status: string, text: string): Promise<void> {
    const call = this.#open.get(id);
    this.#open.delete(id);
    if (call) await this.#send({ sessionUpdate: "tool_call_update", toolCallId: id, ...resultOf(call, status, text) });
  }

  async #show(event: AgentEvent): Promise<unknown> {
    if (event.type === "tool_start")
      return this.#announce(
        this.#open.get(event.callId) ?? toolCallOf(event.callId, event, this.thread.settings.dir),
        "in_progress",
      );
    if (event.type === "tool_end") return this.#end(event.callId, event.status, event.text);
    if (event.agent.length > 0) return;
    if (event.type === "todos") return this.#send(planOf(event.todos));
    if (event.type === "plan") this.#plan = event.plan;
    if (event.type === "plan_step" && this.#plan)
      this.#plan = {
        ...this.#plan,
        steps: this.#plan.steps.map((step) => (step.id === event.step.id ? event.step : step)),
      };
    if (event.type === "plan" || event.type === "plan_step") return this.#send(planOf([], this.#plan));
    const size = this.thread.workspace.meter.contextWindow;
    if (event.type === "usage" && size)
      return this.#send({ sessionUpdate: "usage_update", used: event.contextTokens, size });
    const words = wordsOf(event);
    return words && this.#send(words);
  }

  async #stream(input: Input, signal: AbortSignal): Promise<Done | undefined> {
    let done: Done | undefined;
    this.#decided.clear();
    for await (const event of this.thread.agent.events(input, { ...this.thread.config, signal })) {
      this.thread.observe(event);
      if (event.type === "done") done = event;
      await this.#show(event);
    }
    return done;
  }

  async #ask(question: string): Promise<undefined> {
    this.#asked = true;
    await this.#send(chunk("agent_message_chunk", `\n\n${question}\n`));
    return undefined;
  }

  async #permit(request: PendingApproval, stop: AbortController): Promise<Decision | undefined> {
    const { thread } = this;
    const toolCall = toolCallOf(request.id, request, thread.settings.dir, await previewOf(thread, request));
    await this.#announce(toolCall, "pending");
    const rules = thread.workspace.commands?.offerFor(request) ?? [];
    const always =
      rules.length > 0
        ? `Always allow ${rules.join(", ")} in this folder`
        : `Always allow ${allowanceFor(request)} in this thread`;
    const option = (kind: PermissionOption["kind"], name: string): PermissionOption => ({ optionId: kind, kind, name });
    const options = [
      ...(request.allowedDecisions.includes("approve")
        ? [option("allow_once", "Allow"), option("allow_always", always)]
        : []),
      ...(request.allowedDecisions.includes("reject") ? [option("reject_once", "Reject")] : []),
    ];
    const asking = this.#client.request("session/request_permission", { sessionId: thread.id, toolCall, options });
    const stopped = new Promise<undefined>((resolve) =>
      stop.signal.addEventListener("abort", () => resolve(undefined)),
    );
    const { outcome } = (!stop.signal.aborted && (await Promise.race([asking, stopped]))) || {};
    asking.catch(() => {});
    if (outcome?.outcome !== "selected") return void stop.abort();
    if (!options.some(({ optionId }) => optionId === outcome.optionId))
      throw RequestError.invalidParams(undefined, `"${outcome.optionId}" is not an option that was offered.`);
    if (outcome.optionId === "reject_once")
      return this.#end(request.id, "error", "Rejected.").then(() => ({ type: "reject" }));
    if (outcome.optionId === "allow_always" && rules.length === 0) thread.allow(allowanceFor(request));
    if (outcome.optionId === "allow_always") for (const rule of rules) thread.workspace.commands?.add(rule);
    // If the file has changed since its diff was shown, the editor is asked again.
    return { type: "approve", shown: thread.takeShown(request) };
  }

  /** `answer` is the user's reply to the question that was asked last. */
  #resume(stop: AbortController, answer?: string): Promise<Input | undefined> {
    const answers = answer === undefined ? [] : [answer];
    const decide = async (request: PendingApproval): Promise<Decision | undefined> => {
      if (!isQuestion(request))
        return decidedAlready(request, this.thread, { yes: this.#yes }) ?? this.#permit(request, stop);
      const typed = answers.pop();
      return typed === undefined ? this.#ask(questionLines(request).join("\n")) : answerTo(request, typed);
    };
    const decideOnce = async (request: PendingApproval): Promise<Decision | undefined> => {
      const key = `${request.interruptId} ${request.id}`;
      const decision = this.#decided.get(key) ?? (await decide(request));
      if (decision) this.#decided.set(key, decision);
      return decision;
    };
    return resumeWith(this.thread, decideOnce, async (other) => answers.pop() ?? this.#ask(questionOf(other)));
  }

  async #drive(messages: ReturnType<typeof messagesOf>, stop: AbortController): Promise<StopReason> {
    await this.#introduce();
    const isAnswer = this.#asked && (await this.thread.status()) === "waiting";
    this.#asked = false;
    this.thread.remember();
    let done: Done | undefined;
    let input = isAnswer ? await this.#resume(stop, messages.at(-1)?.text) : { messages };
    while (input) {
      done = await this.#stream(input, stop.signal);
      input = done?.status === "waiting" ? await this.#resume(stop) : undefined;
    }
    stop.signal.throwIfAborted();
    if (done?.status !== "stopped") return "end_turn";
    const { stopReason = "" } = done;
    await this.#send(chunk("agent_message_chunk", `\n\n*${explainStop(stopReason)}*`));
    return STOP_REASONS.find(([pattern]) => pattern.test(stopReason))?.[1] ?? "end_turn";
  }

  async prompt(prompt: readonly ContentBlock[], signal: AbortSignal): Promise<StopReason> {
    if (this.#turn)
      throw RequestError.invalidRequest(undefined, "This session is still working on a prompt. Cancel it first.");
    const stop = new AbortController();
    const driving = this.#drive(messagesOf(prompt, this.thread), stop);
    signal.addEventListener("abort", () => stop.abort());
    this.#turn = { stop, ended: driving.catch(() => {}) };
    try {
      return await driving;
    } catch (error) {
      for (const id of [...this.#open.keys()]) await this.#end(id, "error", "The run ended before this call did.");
      if (stop.signal.aborted) return "cancelled";
      throw error;
    } finally {
      this.#turn = undefined;
    }
  }

  cancel(): void {
    this.#turn?.stop.abort();
  }

  async close(): Promise<void> {
    this.cancel();
    await this.#turn?.ended;
    await this.thread.close();
  }
}
