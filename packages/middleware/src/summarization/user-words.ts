import { isFromUser } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import { estimateTokens, takeTokens } from "../window/index.ts";

/** One of the user's messages, or as much of it as fits. The text is empty where it is left out. */
export interface Words {
  /** Its number in the thread, from 1. */
  number: number;
  text: string;
  whole: boolean;
  current: boolean;
}

/** The tags around a message. */
const FRAME_TOKENS = 10;
/** A message that would be cut to less than this is left out, since the rest would say nothing. */
const SHORTEST_PART = 50;

const costOf = (text: string): number => estimateTokens(text) + FRAME_TOKENS;

/**
 * What the user said before the cut, within `budget` tokens. Where not all fits, the current request and its steering
 * come first, then the opening of the thread, where the task usually is, and then the newest of the rest.
 */
export function userWordsBefore(messages: readonly BaseMessage[], cut: number, budget: number): Words[] {
  const request = messages.findLastIndex((each) => isFromUser(each) && !each.additional_kwargs.lc_source);
  const all = messages
    .slice(0, cut)
    .flatMap((message, index) => (isFromUser(message) && message.text ? { index, text: message.text } : []));
  type Said = (typeof all)[number];
  const total = (list: readonly Said[]): number => list.reduce((sum, { text }) => sum + costOf(text), 0);

  const kept = new Map<Said, string>();
  let left = budget;
  const spentOn = (said: Said): number => (kept.has(said) ? costOf(kept.get(said) as string) : 0);
  /** Takes the messages that fit in `most` tokens, then as much as still fits of the first that did not. */
  const take = (list: readonly Said[], most: number): void => {
    const floor = Math.max(left - most, 0);
    const keep = (said: Said, text: string): void => {
      left -= costOf(text) - spentOn(said);
      kept.set(said, text);
    };
    const room = (said: Said): number => left - floor + spentOn(said);
    for (const said of list) if (costOf(said.text) <= room(said)) keep(said, said.text);
    const long = list.find((said) => kept.get(said) !== said.text);
    if (long && room(long) >= SHORTEST_PART) keep(long, takeTokens(long.text, Math.floor(room(long) - FRAME_TOKENS)));
  };

  const earlier = all.filter(({ index }) => index < request);
  const current = all.filter(({ index }) => index >= request);
  const steering = current.slice(1).reverse();
  const opening = Math.min(total(earlier), budget / 4);
  take(current.slice(0, 1), budget - opening - Math.min(total(steering), budget / 4));
  take(steering.slice(0, 1), Math.max(left - opening, 0) * 0.6);
  take(steering, left - opening);
  const afterOpening = left - opening;
  take(earlier.slice(0, 1), opening);
  take(earlier, left - afterOpening);
  take(all.toReversed(), left);

  return all.map((said) => {
    const text = kept.get(said) ?? "";
    return { number: said.index + 1, text, whole: text === said.text, current: said.index === request };
  });
}
