import { isDeepStrictEqual } from "node:util";
import { isGraphInterrupt } from "@langchain/langgraph";
import type { Tool, ToolCall, ToolOutcome } from "../contract/middleware.ts";
import type { Usage, Write } from "../contract/state.ts";
import type { PastCall } from "../record/history.ts";
import type { CallNote, Note } from "../record/notes.ts";
import { storedWrites } from "../state/writes.ts";
import { delegates } from "../tools/traits.ts";
import { withFields } from "../transcript/messages.ts";
import type { NodeContext } from "./node-context.ts";
import { notesOf } from "./record-request.ts";

/**
 * Notes what a replay needs of one call and, in a replay, stands in for its tool.
 * What a tool returned before a wrapper changed it is never kept, since the wrapper may be there to redact it.
 */
export class CallRecord {
  readonly #node: NodeContext;
  readonly #call: ToolCall;
  readonly #keep: ((note: Note) => void) | undefined;
  #reached = false;
  #returned: unknown;
  #rewritten = false;
  #played: PastCall | undefined;

  constructor(node: NodeContext, call: ToolCall, taskId: string) {
    this.#node = node;
    this.#call = call;
    this.#keep = notesOf(node, taskId);
  }

  /** True if the recording answers in place of this tool. */
  plays(tool: Tool): boolean {
    return this.#node.invocation.run.player !== undefined && !delegates(tool, this.#call);
  }

  async run(tool: Tool, invoke: () => Promise<ToolOutcome>): Promise<ToolOutcome> {
    if (delegates(tool, this.#call)) return invoke();
    const { run, callIds = [] } = this.#node.invocation;
    this.#reached = true;
    this.#returned = undefined;
    try {
      this.#played ??= await run.player?.outcome(callIds, this.#call);
      const outcome = this.#played ? { message: withFields(this.#played.message, {}), update: [] } : await invoke();
      this.#returned = outcome.message.content;
      return outcome;
    } catch (error) {
      const asked = isGraphInterrupt(error) && error.interrupts.map(({ value }) => value);
      const isStorable = asked && !run.saver?.problemIn([["question", asked]]);
      if (isStorable) this.#keep?.({ kind: "call", id: this.#call.id, asked });
      throw error;
    }
  }

  /** Takes what the wrappers gave. In a replay, the recorded writes stand, and so does a result that they had changed. */
  afterWrappers(given: ToolOutcome): ToolOutcome {
    const played = this.#played;
    this.#rewritten = Boolean(played?.rewritten) || !isDeepStrictEqual(given.message.content, this.#returned);
    if (!played) return given;
    const recorded = played.update
      .filter(([key]) => this.#node.agent.fields.has(key))
      // The replay has counted this call itself, so the recorded count is left out.
      .map(([key, value]): Write => [key, key === "usage" ? { ...(value as Usage), toolCalls: {} } : value]);
    const added = given.update.filter(([key]) => key === "usage" || !recorded.some(([each]) => each === key));
    return { message: played.rewritten ? played.message : given.message, update: [...recorded, ...added] };
  }

  /** Takes the outcome as it is stored. */
  end({ message, update }: ToolOutcome): void {
    if (!this.#reached) return;
    const { id, name, args } = this.#call;
    const { agent, invocation, callId } = this.#node;
    const note: CallNote = { kind: "call", id, ...(this.#rewritten && { rewritten: true }) };
    const nested = {
      callIds: invocation.callIds ?? [],
      name,
      args,
      message,
      update: storedWrites(agent.fields, update),
    };
    if (id !== callId && !invocation.run.saver?.problemIn([["call", nested]])) note.nested = nested;
    if (note.rewritten || note.nested) this.#keep?.(note);
  }
}
