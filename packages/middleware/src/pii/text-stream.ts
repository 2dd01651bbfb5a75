import { BREAK } from "./detectors.ts";
import type { Rule } from "./rule.ts";

/** Scrubs text that comes in pieces. Joined, what it gives is what the whole text would have given. */
export interface TextStream {
  /** Gives the text that nothing to come can change. */
  push(piece: string): string;
  /** Gives the rest. */
  flush(): string;
}

/** For the built-in kinds: holds the text since the last break, which is seldom more than a word. */
function byBreaks(rule: Rule): TextStream {
  let held = "";
  let previous = "";
  const release = (text: string, rest: string): string => {
    held = rest;
    return rule.scrub(text);
  };
  return {
    push(piece) {
      const last = [...(previous + piece).matchAll(BREAK)].at(-1);
      const cut = last ? last.index + last[0].length - previous.length : 0;
      previous = piece.at(-1) ?? previous;
      if (cut > 0) return release(held + piece.slice(0, cut), piece.slice(cut));
      held += piece;
      return "";
    },
    flush: () => release(held, ""),
  };
}

/** For a user's detector: holds the last `length` characters, and any match that reaches into them. */
function byLength(rule: Rule, length: number): TextStream {
  let held = "";
  // Released text, for a detector that looks behind. It is dropped a release at a time, so never from inside a match.
  const behind: string[] = [];
  const release = (upTo: number): string => {
    if (upTo <= 0) return "";
    const context = behind.join("");
    const findings = rule
      .find(context + held, context.length)
      .map(({ kind, start, end }) => ({ kind, start: Math.max(start - context.length, 0), end: end - context.length }))
      .filter(({ end }) => end > 0);
    const cut = findings.find(({ start, end }) => start < upTo && end > upTo)?.start ?? upTo;
    const text = held.slice(0, cut);
    held = held.slice(cut);
    if (text) behind.push(text);
    for (let size = context.length + cut; size - (behind[0]?.length ?? size) >= length; ) {
      size -= behind.shift()?.length ?? 0;
    }
    return rule.scrub(
      text,
      findings.filter(({ end }) => end <= cut),
    );
  };
  return {
    push(piece) {
      held += piece;
      const upTo = held.length - length;
      const halvesPair = upTo > 0 && (held.codePointAt(upTo - 1) ?? 0) > 0xffff;
      return release(halvesPair ? upTo - 1 : upTo);
    },
    flush: () => release(held.length),
  };
}

export function textStream(rule: Rule): TextStream {
  return rule.maxLength === undefined ? byBreaks(rule) : byLength(rule, rule.maxLength);
}
