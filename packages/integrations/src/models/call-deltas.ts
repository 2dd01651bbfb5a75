import { parseJson } from "@keelson/common";
import { newCallId } from "@keelson/engine";
import type { Replay } from "./replay.ts";
import type { WireCall } from "./wire.ts";

/** More of one call. Its first delta alone has the id and the name. */
export interface CallDelta {
  index: number;
  id?: string;
  name?: string;
  args: string;
}

interface Call {
  wireIndex: number | undefined;
  id: string;
  name: string;
  args: string;
  extra?: object;
  /** The id that it was passed on with. */
  given?: string;
  /** How much of `args` has been passed on. */
  sent?: number;
}

// LangChain parses all of a call's arguments again for each delta. Deltas that grow with the call keep that linear.
const GROWTH = 1.25;

/** Sorts streamed pieces into calls, though a server may omit, repeat or reuse ids, names and indexes. */
export class CallDeltas {
  readonly #calls: Call[] = [];

  /** The length of every call so far. */
  characters = 0;

  get count(): number {
    return this.#calls.length;
  }

  /** The calls with their signatures, if any has one. */
  get signed(): Replay["calls"] {
    const calls = this.#calls.flatMap(({ given, extra }) => (given ? { id: given, extra } : []));
    return calls.some(({ extra }) => extra) ? calls : undefined;
  }

  push({ index, id, function: piece, extra_content }: WireCall, alone: boolean): void {
    const name = piece?.name ?? "";
    const given = piece?.arguments ?? "";
    const args = typeof given === "string" ? given : JSON.stringify(given);
    const wireIndex = index ?? undefined;
    const open = alone ? undefined : this.#continued(wireIndex, id ?? "", name, args);
    const extra = extra_content ?? open?.extra;
    this.characters += args.length;
    if (!open) this.#calls.push({ wireIndex, id: id ?? "", name, args, extra });
    else Object.assign(open, { id: open.id || id || "", name: open.name || name, args: open.args + args, extra });
  }

  #continued(index: number | undefined, id: string, name: string, args: string): Call | undefined {
    const near = this.#calls.filter((call) => index === undefined || call.wireIndex === index);
    const same = id ? near.findLast((call) => call.id === id) : undefined;
    const call = same ?? near.at(-1);
    // A piece with no name cannot begin a call, whatever its index says.
    if (!call) return name || id || !args ? undefined : this.#calls.at(-1);
    if (!name || !call.name) return call;
    if (name !== call.name || (id && call.id && !same)) return undefined;
    const restarts = /^\s*\{/.test(args) || (!args && index === undefined && !same);
    return restarts && parseJson(call.args) !== undefined ? undefined : call;
  }

  /** What is ready to pass on: everything, once the reply is `over`. */
  take(over: boolean): CallDelta[] {
    const deltas: CallDelta[] = [];
    for (const [index, call] of this.#calls.entries()) {
      const { id, name, args, sent } = call;
      if (sent === undefined) {
        if (!over && !name) break;
        if (!name && !args) continue;
        call.given = id || newCallId();
        deltas.push({ index, id: call.given, name: name || "unnamed", args });
      } else if (args.length > sent * (over ? 1 : GROWTH)) deltas.push({ index, args: args.slice(sent) });
      else continue;
      call.sent = args.length;
    }
    return deltas;
  }
}
