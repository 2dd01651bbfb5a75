import { isDeepStrictEqual } from "node:util";
import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "../middleware.ts";
import { callsOf, isFromUser, isResult, textOf } from "./messages.ts";

/** Far enough back to catch a cycle of five calls, and near enough to spare a check made now and then. */
const WINDOW_TURNS = 100;

interface Exchange {
  call: ToolCall;
  result: ToolMessage;
}

function exchangesAt(messages: readonly BaseMessage[], turn: number): Exchange[] {
  return callsOf(messages[turn]).flatMap((call, position) => {
    const result = messages[turn + 1 + position];
    return isResult(result) ? [{ call, result }] : [];
  });
}

/** An offloaded result names its own call, which must not make it look new. */
function outcome({ call, result }: Exchange): string {
  return textOf(result).replaceAll(`/${call.id}`, "");
}

function same(a: Exchange, b: Exchange): boolean {
  return a.call.name === b.call.name && isDeepStrictEqual(a.call.args, b.call.args) && outcome(a) === outcome(b);
}

/** The call of the latest turn that the most recent turns made with the same arguments and result. */
export function mostRepeated(messages: readonly BaseMessage[]): { name: string; count: number } | undefined {
  let latest: { exchange: Exchange; count: number }[] | undefined;
  for (let index = messages.length - 1, turns = 0; index >= 0 && turns < WINDOW_TURNS; index--) {
    const message = messages[index] as BaseMessage;
    if (isFromUser(message)) break;
    if (message.type !== "ai") continue;
    turns++;
    const exchanges = exchangesAt(messages, index);
    latest ??= exchanges.map((exchange) => ({ exchange, count: 0 }));
    for (const entry of latest) if (exchanges.some((each) => same(each, entry.exchange))) entry.count++;
  }
  const top = latest?.sort((a, b) => b.count - a.count)[0];
  return top && { name: top.exchange.call.name, count: top.count };
}
