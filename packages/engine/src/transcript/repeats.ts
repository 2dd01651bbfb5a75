import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import { callsOf, isFromUser, isResult, textOf } from "./messages.ts";

/** Far enough back to catch a cycle of five calls, and near enough to spare a check made now and then. */
const TURNS_PER_REPEAT = 5;
const FEWEST_TURNS = 100;

const outcomes = new WeakMap<ToolMessage, string>();

/** A digest of the result of a turn's call, if it has one. An offloaded result names its call, which is left out. */
function outcomeOf(messages: readonly BaseMessage[], turn: number, position: number): string | undefined {
  const result = messages[turn + 1 + position];
  if (!isResult(result)) return undefined;
  let outcome = outcomes.get(result);
  if (!outcome) {
    outcome = createHash("sha1")
      .update(textOf(result).replaceAll(`/${result.tool_call_id}`, ""))
      .digest("base64");
    outcomes.set(result, outcome);
  }
  return outcome;
}

/** The positions of the latest replies since the user spoke, newest first. */
function recentTurns(messages: readonly BaseMessage[], most: number): number[] {
  const turns: number[] = [];
  for (let index = messages.length - 1; index >= 0 && turns.length < most; index--) {
    const message = messages[index] as BaseMessage;
    if (message.type === "ai") turns.push(index);
    else if (message.type === "human" && isFromUser(message)) break;
  }
  return turns;
}

/** The call of the latest turn that the most recent turns made with the same arguments and result. It can count to `upTo`. */
export function mostRepeated(messages: readonly BaseMessage[], upTo = 0): { name: string; count: number } | undefined {
  const turns = recentTurns(messages, Math.max(FEWEST_TURNS, upTo * TURNS_PER_REPEAT));
  const [latest = -1] = turns;
  const counts = callsOf(messages[latest]).flatMap(({ name, args }, position) => {
    const outcome = outcomeOf(messages, latest, position);
    const repeats = (turn: number): boolean =>
      callsOf(messages[turn]).some(
        (call, at) =>
          call.name === name && outcomeOf(messages, turn, at) === outcome && isDeepStrictEqual(call.args, args),
      );
    return outcome ? { name, count: turns.filter(repeats).length } : [];
  });
  return counts.sort((a, b) => b.count - a.count)[0];
}
