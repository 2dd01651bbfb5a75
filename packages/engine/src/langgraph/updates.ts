// How LangGraph merges a node's writes into the state, and which of them it streams.
import { type BaseChannel, Command, DeltaChannel, type Send } from "@langchain/langgraph";
import { LastValue } from "@langchain/langgraph/channels";
import type { Write } from "../contract/state.ts";

/** The tag that keeps a model call out of LangGraph's message stream. */
export const NO_STREAM = "nostream";

/**
 * Writes as `Command`s. LangGraph streams the messages of an update only if the update is a plain object, and an object
 * holds a key once, so a second write to a key starts another command.
 */
export function toCommands(writes: readonly Write[], goto: string | Send[]): Command[] {
  const updates: Record<string, unknown>[] = [{}];
  for (const [key, value] of writes) {
    const last = updates.at(-1) as Record<string, unknown>;
    if (!(key in last)) last[key] = value;
    else if (key === "messages" && Array.isArray(last[key]) && Array.isArray(value))
      last[key] = last[key].concat(value);
    else updates.push({ [key]: value });
  }
  return updates.map((update, index) => new Command({ update, goto: index === 0 ? goto : [] }));
}

/** The value in an `Overwrite`, in either form that it takes as JSON. Such a write skips its key's reducer. */
export function overwriteIn(write: unknown): { value: unknown } | undefined {
  if (typeof write !== "object" || write === null) return undefined;
  if ("__overwrite__" in write) return { value: write.__overwrite__ };
  const { type, value } = write as { type?: unknown; value?: unknown };
  return type === "__overwrite__" ? { value } : undefined;
}

/** With this mark on a reducer, LangGraph gives ids to the messages that arrive without one through `agent.graph`. */
export function markAsMessagesReducer(reducer: object): void {
  Object.defineProperty(reducer, Symbol.for("langgraph.messages_delta_reducer"), { value: true });
}

/** Takes the last of a step's writes, in call order, where `LastValue` would end the run. */
export class LatestValue extends LastValue<unknown> {
  override update(values: unknown[]): boolean {
    return super.update(values.slice(-1));
  }

  override fromCheckpoint(checkpoint?: unknown): this {
    const channel = new LatestValue(this.initialValueFactory);
    if (checkpoint !== undefined) channel.value = [checkpoint];
    return channel as this;
  }
}

function skippingRefusals(spec: BaseChannel, fits: (value: unknown) => boolean): BaseChannel {
  const fromCheckpoint = (checkpoint: unknown): BaseChannel => {
    const channel = spec.fromCheckpoint(checkpoint) as BaseChannel & { value: unknown };
    const update = channel.update.bind(channel);
    const accepts = (write: unknown): boolean => {
      const before = channel.value;
      try {
        // A delta channel stores its writes, and not what the reducer makes of them.
        if (update([write]) && (channel instanceof DeltaChannel || fits(channel.value))) return true;
      } catch {}
      channel.value = before;
      return false;
    };
    return Object.assign(channel, { update: (writes: unknown[]) => writes.filter(accepts).length > 0 });
  };
  return Object.assign(Object.create(spec), { fromCheckpoint });
}

/**
 * A copy of the graph that skips each new write to these keys that their reducer throws on, or makes an unfit value
 * of. LangGraph stores a write before it reduces it, so the graph itself cannot leave a step that holds such a write.
 */
export function skippingRefusedWrites<Graph extends { channels: object; withConfig(config: object): unknown }>(
  graph: Graph,
  keys: readonly string[],
  fits: (value: unknown) => boolean,
): Graph {
  const specs = graph.channels as Record<string, BaseChannel>;
  const lenient = Object.fromEntries(keys.map((key) => [key, skippingRefusals(specs[key] as BaseChannel, fits)]));
  return Object.assign(graph.withConfig({}) as Graph, { channels: { ...specs, ...lenient } });
}
