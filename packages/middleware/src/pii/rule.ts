import { createHmac } from "node:crypto";
import { checkCount, suggest } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { refuseOption } from "../shared/index.ts";
import { warnOfNoEffect } from "../stack/index.ts";
import { DETECTORS, type Detector, matching, type PiiKind, type PiiMatch, plain } from "./detectors.ts";

const STRATEGIES = ["redact", "mask", "hash", "block"] as const;

export interface RuleOptions {
  /**
   * What becomes of a match.
   *
   * - `"redact"`, the default, gives `[REDACTED_EMAIL]`.
   * - `"mask"` gives `a***@example.com` or `**** **** **** 1111`, and hides a value of under ten letters and digits
   *   whole.
   * - `"hash"` gives `<email_hash:…>` with 12 hex digits. A built-in kind other than `url` ignores letter case, and a
   *   number its separators.
   * - `"block"` refuses input, and ends the run on output, with `PII_BLOCKED`. A tool's result and writes are withheld,
   *   and the run goes on.
   */
  strategy?: (typeof STRATEGIES)[number];
  /** Finds a kind of your own: a pattern, its source, or a function. */
  detector?: RegExp | string | ((text: string) => readonly PiiMatch[]);
  /**
   * The most characters that `detector` needs to see to know a match. Output streams that far behind. Without it, a
   * reply is held until it is whole.
   */
  maxLength?: number;
  /** A secret for `"hash"`. Without one, anybody can test a guess against a hash. */
  hashKey?: string;
}

export interface Finding extends PiiMatch {
  kind: string;
}

/** What to look for, and what to put in its place. */
export interface Rule {
  /** Undefined for the built-in kinds, whose text can be cut at any `BREAK`. */
  maxLength: number | undefined;
  /** In order, and with no overlap. A pattern starts at `from`; a function may also report earlier matches. */
  find(text: string, from?: number): Finding[];
  /** Throws `PII_BLOCKED` if the strategy is to block. */
  scrub(text: string, findings?: readonly Finding[]): string;
}

function builtIn(kind: string): Detector {
  if (Object.hasOwn(DETECTORS, kind)) return DETECTORS[kind as PiiKind];
  return refuseOption(`"${kind}" is not built in, so it needs a detector. ${suggest(kind, Object.keys(DETECTORS))}`);
}

function custom(kind: string, detector: NonNullable<RuleOptions["detector"]>): Detector {
  if (detector instanceof RegExp) return matching(new RegExp(detector, `${detector.flags.replace(/[gy]/g, "")}g`));
  if (typeof detector === "string") {
    try {
      return matching(new RegExp(detector, "g"));
    } catch (cause) {
      refuseOption(`The detector of "${kind}" is not a valid pattern.`, cause);
    }
  }
  if (typeof detector !== "function") refuseOption(`The detector of "${kind}" must be a pattern or a function.`);
  return (text) => {
    const matches = detector(text);
    const fits = (match: PiiMatch): boolean =>
      match?.start >= 0 && match.start <= match.end && match.end <= text.length;
    if (Array.isArray(matches) && matches.every(fits)) return matches;
    return refuseOption(
      `The detector of "${kind}" must return, not promise, a list of { start, end } within its text.`,
    );
  };
}

/** Findings that overlap become one, of the kind that starts first, so that no part of either is left. */
function merge(findings: Finding[]): Finding[] {
  const merged: Finding[] = [];
  for (const finding of findings.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else if (finding.end > finding.start) merged.push(finding);
  }
  return merged;
}

function mask(kind: string, value: string): string {
  if (kind === "email" && value.includes("@")) return `${[...value][0]}***${value.slice(value.lastIndexOf("@"))}`;
  const significant = /[\p{L}\p{N}]/gu;
  const count = value.match(significant)?.length ?? 0;
  // The last four of a short value would be most of it.
  let hidden = count >= 10 ? count - 4 : count;
  return value.replace(significant, (character) => (hidden-- > 0 ? "*" : character));
}

/** One spelling for each value, so that it has one hash however it was typed. */
function canonical(kind: string, value: string): string {
  if (!Object.hasOwn(DETECTORS, kind) || kind === "url") return value;
  const lower = plain(value).toLowerCase();
  return kind === "email" || kind === "ip" ? lower : lower.replace(/\W/g, "");
}

export function createRule(kinds: readonly string[], options: RuleOptions): Rule {
  const { strategy = "redact", detector, maxLength, hashKey = "" } = options;
  if (kinds.length === 0 || !kinds.every((kind) => typeof kind === "string" && /^[^|:]+$/.test(kind)))
    refuseOption('piiMiddleware takes a kind, such as "email", or a list of kinds.');
  if (!STRATEGIES.includes(strategy))
    refuseOption(`There is no strategy "${strategy}". ${suggest(strategy, STRATEGIES)}`);
  if (detector !== undefined && kinds.length > 1)
    refuseOption("A detector is for one kind. Add a piiMiddleware for each.");
  if (detector === "") refuseOption(`The detector of "${kinds[0]}" is empty, so it would find nothing.`);
  checkCount("maxLength", maxLength, 1);
  if (hashKey && strategy !== "hash") warnOfNoEffect("The hashKey of piiMiddleware", 'its strategy is not "hash"');
  if (maxLength && !detector) warnOfNoEffect("The maxLength of piiMiddleware", "it has no detector");
  const detectors = kinds.map((kind) => ({
    kind,
    detect: detector === undefined ? builtIn(kind) : custom(kind, detector),
  }));

  const find = (text: string, from = 0): Finding[] => {
    const read = detector === undefined ? plain(text) : text;
    return merge(
      detectors.flatMap(({ kind, detect }) => detect(read, from).map(({ start, end }) => ({ kind, start, end }))),
    );
  };
  const replace = (kind: string, value: string): string => {
    switch (strategy) {
      case "redact":
        return `[REDACTED_${kind.toUpperCase()}]`;
      case "mask":
        return mask(kind, value);
      case "hash":
        return `<${kind}_hash:${createHmac("sha256", hashKey).update(canonical(kind, value)).digest("hex").slice(0, 12)}>`;
      case "block":
        throw new KeelsonError(
          "PII_BLOCKED",
          `The text holds personal data (${kind}), which is blocked. Leave it out.`,
        );
    }
  };
  const scrub = (text: string, findings: readonly Finding[] = find(text)): string => {
    let done = 0;
    let clean = "";
    for (const { kind, start, end } of findings) {
      clean += text.slice(done, start) + replace(kind, text.slice(start, end));
      done = end;
    }
    return clean + text.slice(done);
  };
  return { find, scrub, maxLength: detector === undefined ? undefined : (maxLength ?? Infinity) };
}
