import { isDeepStrictEqual } from "node:util";
import { isRecord, parseJson } from "@keelson/common";
import type { Interrupt } from "@langchain/langgraph";
import type { AgentEvent } from "keelson";
import type { Run } from "../records/run.ts";
import type { Checkpoint } from "../wire/replies.ts";
import type { Logged, Piece, PlainMessage, Values } from "./logged.ts";
import { type Draft, Replies } from "./replies.ts";

interface LoggedCheckpoint {
  values: Values;
  checkpoint: Checkpoint;
  parent_checkpoint: Checkpoint | null;
  metadata: { step: number; source: string };
}

interface ToolChunk {
  event: string;
  toolCallId: string;
  name: string;
  input: unknown;
}

/** What is known of a call. Its place comes from LangGraph's stream and its result from our own, in either order. */
interface OpenCall {
  namespace?: string[];
  /** The namespace of its task, in which a subagent would run. A plan's step has none. */
  task?: string[];
  /** The name of the subagent that it has started. */
  subagent?: string;
  hasReturned?: boolean;
  result?: Extract<AgentEvent, { type: "tool_end" }>;
}

export function lifecycle(namespace: string[], event: string, more: object = {}): Draft {
  return { method: "lifecycle", namespace, data: { event, ...more } };
}

/** Turns one run's log into the events of LangGraph's protocol. The same log always gives the same events. */
export class RunEvents {
  readonly #run: Run;
  readonly #isForked: boolean;
  readonly #replies = new Replies((shown) => this.#takeBack(shown));
  readonly #calls = new Map<string, OpenCall>();
  #values: Values | undefined;
  #isPaused = false;
  #failure: string | undefined;

  /** `isForked` says that this run, or an earlier one of its thread, began at a checkpoint that it named. */
  constructor(run: Run, isForked = false) {
    this.#run = run;
    this.#isForked = isForked;
  }

  /** useStream removes a message only when one state has it and the next does not. */
  #takeBack(shown: PlainMessage): Draft[] {
    const kept = this.#values;
    if (!kept || kept.messages?.some(({ id }) => id === shown.id)) return [];
    const states = [{ ...kept, messages: [...(kept.messages ?? []), shown] }, kept];
    return states.map((data) => ({ method: "values", namespace: [], data }));
  }

  /**
   * After a fork, steps have lower numbers than those a client has seen. useStream takes them for a replay, and would
   * keep the old branch's messages. It does believe a state that comes with no checkpoint.
   */
  *#stateAgain(): Generator<Draft> {
    if (this.#isForked && this.#values) yield { method: "values", namespace: [], data: this.#values };
  }

  /** The state of an agent after a step. The root's is left out when it has not changed. */
  *state(namespace: string[], values: Values): Generator<Draft> {
    if (namespace.length === 0) {
      if (isDeepStrictEqual(values, this.#values)) return;
      this.#values = values;
    }
    yield { method: "values", namespace, data: values };
  }

  *#step(namespace: string[], values: Values, checkpoint?: object): Generator<Draft> {
    yield* this.#replies.settle(namespace, values.messages);
    if (checkpoint) yield { method: "checkpoints", namespace, data: checkpoint };
    const isFirst = !this.#values;
    yield* this.state(namespace, values);
    if (isFirst) yield* this.#stateAgain();
  }

  #call(id: string): OpenCall {
    const call = this.#calls.get(id) ?? {};
    this.#calls.set(id, call);
    return call;
  }

  *#finishCall(tool_call_id: string, { namespace, subagent, result }: OpenCall): Generator<Draft> {
    this.#calls.delete(tool_call_id);
    if (!namespace) return;
    const status = result ? (result.status === "error" ? "failed" : "completed") : "interrupted";
    if (subagent) yield lifecycle(namespace, status, { graph_name: subagent });
    if (!result) return;
    const ending =
      status === "failed"
        ? { event: "tool-error", message: result.text }
        : { event: "tool-finished", output: result.text };
    yield { method: "tools", namespace, data: { ...ending, tool_call_id } };
  }

  *#tool(agent: string[], { event, toolCallId: id, name, input: given }: ToolChunk): Generator<Draft> {
    const call = this.#call(id);
    if (event === "on_tool_end" || event === "on_tool_error") call.hasReturned = true;
    if (event === "on_tool_start" && !call.namespace) {
      const input = typeof given === "string" ? (parseJson(given) ?? given) : given;
      const namespace = call.task ?? agent;
      call.namespace = namespace;
      yield { method: "tools", namespace, data: { event: "tool-started", tool_call_id: id, tool_name: name, input } };
      if (name === "task" && call.task && isRecord(input)) {
        call.subagent = String(input.subagent_type ?? "general-purpose");
        const cause = { type: "toolCall", tool_call_id: id };
        yield lifecycle(namespace, "started", { graph_name: call.subagent, cause });
      }
    }
    if (call.hasReturned && call.result) yield* this.#finishCall(id, call);
  }

  *#custom(namespace: string[], payload: unknown): Generator<Draft> {
    const isNamed = isRecord(payload) && "name" in payload && "payload" in payload;
    yield { method: "custom", namespace, data: isNamed ? payload : { payload } };
    const event = payload as AgentEvent | null;
    if (event?.type !== "tool_end") return;
    const call = Object.assign(this.#call(event.callId), { result: event });
    if (call.hasReturned) yield* this.#finishCall(event.callId, call);
  }

  *#pause(interrupts: Interrupt<unknown>[]): Generator<Draft> {
    this.#isPaused = true;
    for (const { id, value } of interrupts)
      yield { method: "input.requested", namespace: [], data: { interrupt_id: id, payload: value } };
  }

  *#end({ status, stop_reason }: { status: string; stop_reason?: string }): Generator<Draft> {
    yield* this.#replies.close(status === "success");
    for (const [id, call] of this.#calls) yield* this.#finishCall(id, call);
    yield* this.#stateAgain();
    const event = status === "error" ? "failed" : status === "success" && !this.#isPaused ? "completed" : "interrupted";
    yield lifecycle([], event, { graph_name: this.#run.assistant_id, error: this.#failure, stop_reason });
  }

  *of({ mode, namespace, data }: Logged): Generator<Draft> {
    const interrupts = (data as Values | null)?.__interrupt__ as Interrupt<unknown>[] | undefined;
    switch (mode) {
      case "metadata":
      case "gap":
        return yield* this.#replies.close(false);
      case "messages":
        return yield* this.#replies.add(data as Piece);
      case "tools":
        return yield* this.#tool(namespace, data as ToolChunk);
      case "custom":
        return yield* this.#custom(namespace, data);
      case "tasks": {
        const { id, name, input } = data as { id: string; name: string; input?: { id?: string } };
        if (name === "tools" && input?.id) this.#call(input.id).task = [...namespace, `tools:${id}`];
        return yield { method: "tasks", namespace, data: data as object };
      }
      case "checkpoints": {
        const { values, checkpoint, parent_checkpoint: parent, metadata } = data as LoggedCheckpoint;
        const { step, source } = metadata;
        // An input's checkpoint holds the state from before that input, which the next step merges in.
        if (source === "input") return;
        const place = { id: checkpoint.checkpoint_id, parent_id: parent?.checkpoint_id ?? undefined, step, source };
        return yield* this.#step(namespace, values, place);
      }
      case "values":
        return yield* interrupts ? this.#pause(interrupts) : this.#step(namespace, data as Values);
      case "updates":
        for (const [node, values] of interrupts ? [] : Object.entries(data as object))
          yield { method: "updates", namespace, node, data: { node, values: values ?? {} } };
        return;
      case "error":
        this.#failure = (data as { message: string }).message;
        return;
      case "end":
        return yield* this.#end(data as { status: string });
    }
  }
}
