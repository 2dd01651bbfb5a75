// The `toolCalls` and `subagents` of a `streamEvents` v3 run.
import { messageOf, parseJson } from "@keelson/common";
import { ToolMessage } from "@langchain/core/messages";
import {
  createMessagesTransformer,
  type GraphRunStream,
  isCommand,
  type ProtocolEvent,
  StreamChannel,
  type StreamTransformer,
  type ToolCallStream,
} from "@langchain/langgraph";
import { entriesOf } from "../state/writes.ts";

/** What a run of `streamEvents` with `version: "v3"` has beside LangGraph's own streams. */
export interface Projections {
  /** The agent's own calls, as each starts. One that has not ended with its run, as at a pause, stays `"running"`. */
  toolCalls: AsyncIterable<ToolCallStream>;
  /** Its subagents, as each starts. */
  subagents: AsyncIterable<SubagentStream>;
}

/** One run of a subagent, as `streamEvents` gives it with `version: "v3"`. */
export interface SubagentStream extends Projections {
  name: string;
  /** The tool call that started it. */
  cause: { type: "toolCall"; tool_call_id: string } | undefined;
  /** Its model's replies, each as a stream. */
  messages: GraphRunStream["messages"];
  /** Its last state. Rejects if its call failed. */
  output: Promise<Record<string, unknown> | undefined>;
}

interface Ending {
  status: "running" | "finished" | "error";
  output?: unknown;
  error?: string;
}

interface Subagent {
  path: readonly string[];
  callId: string | undefined;
  process(event: ProtocolEvent): void;
  end(ending: Ending): void;
}

const isUnder = (namespace: readonly string[], path: readonly string[]): boolean =>
  path.every((segment, place) => namespace[place] === segment);

/** A promise of the ending, with the function that settles it. */
function laterEnding(): [Promise<Ending>, (ending: Ending) => void] {
  let end: (ending: Ending) => void = () => {};
  return [new Promise((resolve) => (end = resolve)), end];
}

function outputOf<T>(ending: Promise<Ending>, read: (ending: Ending) => T): Promise<T> {
  const output = ending.then((ended) =>
    ended.status === "error" ? Promise.reject(new Error(ended.error)) : read(ended),
  );
  // A reader who does not await it must not crash the process.
  output.catch(() => {});
  return output;
}

function endingOf({ event, output, message }: Record<string, unknown>): Ending {
  // LangGraph reports a pause as an error whose text is the list of interrupts.
  const isPause = (parseJson(String(message)) as { value?: unknown }[] | undefined)?.[0]?.value !== undefined;
  if (event === "tool-error") return isPause ? { status: "running" } : { status: "error", error: String(message) };
  const written = isCommand(output) ? entriesOf(output.update as never).flatMap(([, value]) => value) : [output];
  const result = written.findLast((each) => ToolMessage.isInstance(each));
  if (result?.status === "error") return { status: "error", error: result.text };
  return { status: "finished", output: result?.content ?? output };
}

/** The calls and subagents of the agent that runs at `path`. */
class Projector implements StreamTransformer<Projections> {
  readonly __native = true;
  readonly #toolCalls = StreamChannel.local<ToolCallStream>();
  readonly #subagents = StreamChannel.local<SubagentStream>();
  readonly #calls = new Map<string, { namespace: readonly string[]; end(ending: Ending): void }>();
  readonly #running = new Set<Subagent>();
  readonly #path: readonly string[];

  constructor(path: readonly string[]) {
    this.#path = path;
  }

  init(): Projections {
    return { toolCalls: this.#toolCalls, subagents: this.#subagents };
  }

  #onTool(namespace: readonly string[], data: Record<string, unknown>): void {
    const callId = String(data.tool_call_id);
    if (data.event === "tool-started") {
      const [ending, end] = laterEnding();
      this.#calls.set(callId, { namespace, end });
      this.#toolCalls.push({
        name: String(data.tool_name),
        callId,
        input: typeof data.input === "string" ? (parseJson(data.input) ?? data.input) : data.input,
        output: outputOf(ending, ({ output }) => output),
        status: ending.then(({ status }) => status),
        error: ending.then(({ error }) => error),
      });
    } else if (data.event !== "tool-output-delta") {
      const ending = endingOf(data);
      this.#calls.get(callId)?.end(ending);
      this.#calls.delete(callId);
      for (const subagent of this.#running) if (subagent.callId === callId) subagent.end(ending);
    }
  }

  #start(path: readonly string[], name: string): Subagent {
    const [callId] = [...this.#calls].findLast(([, { namespace }]) => isUnder(path, namespace)) ?? [];
    const [messages, below] = [createMessagesTransformer([...path]), new Projector(path)];
    const [ending, end] = laterEnding();
    let values: Record<string, unknown> | undefined;
    const subagent: Subagent = {
      path,
      callId,
      process(event) {
        const { namespace, data } = event.params;
        if (event.method === "values" && namespace.length === path.length) values = data as typeof values;
        messages.process(event);
        below.process(event);
      },
      end: (ended) => {
        this.#running.delete(subagent);
        messages.finalize?.();
        below.finalize();
        end(ended);
      },
    };
    this.#running.add(subagent);
    this.#subagents.push({
      name,
      cause: callId ? { type: "toolCall", tool_call_id: callId } : undefined,
      messages: messages.init().messages,
      output: outputOf(ending, () => values),
      ...below.init(),
    });
    return subagent;
  }

  process(event: ProtocolEvent): boolean {
    const { namespace } = event.params;
    const data = event.params.data as Record<string, unknown>;
    // A subagent runs in the namespace of the call that started it, and that call is its parent's.
    const depth = namespace.length - (event.method === "tools" ? 1 : 0);
    let owner = [...this.#running].find(({ path }) => path.length <= depth && isUnder(namespace, path));
    if (!owner && event.method === "tasks" && depth > this.#path.length) {
      const name = (data.metadata as { lc_agent_name?: string } | undefined)?.lc_agent_name;
      if (name) owner = this.#start(namespace, name);
    }
    if (owner) owner.process(event);
    else if (event.method === "tools") this.#onTool(namespace, data);
    return true;
  }

  #endAll(ending: Ending): void {
    for (const open of [...this.#calls.values(), ...this.#running]) open.end(ending);
  }

  finalize(): void {
    this.#endAll({ status: "running" });
    for (const channel of [this.#toolCalls, this.#subagents]) channel.close();
  }

  fail(error: unknown): void {
    this.#endAll({ status: "error", error: messageOf(error) });
    for (const channel of [this.#toolCalls, this.#subagents]) channel.fail(error);
  }
}

export const projections = (): StreamTransformer<Projections> => new Projector([]);
