import { inspect, isDeepStrictEqual } from "node:util";
import { normalizePath } from "@keelson/backends";
import { isRecord, messageOf } from "@keelson/common";
import type { Call, CallChecks, CallPattern, EvalChecks, EvalOutcome, TextCheck } from "../contract/definition.ts";
import type { Verdict } from "../contract/results.ts";

/** A check's name, its test, and what to say if that fails. */
type Check = [name: string, passes: () => unknown, found: () => string];

const show = (value: unknown): string =>
  inspect(value, { depth: 4, breakLength: Infinity, compact: true, maxStringLength: 300, maxArrayLength: 20 });

/** Chinese, Japanese and Thai put no spaces between words. */
const WORD_PART = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}]/u.source;

/** "42" is not in "142", "4.42", "-42" or "42,000", and "no" is not in "not". */
function hasWords(text: string, words: string): boolean {
  const plain = (each: string): string => each.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
  const edge = String.raw`(?!(?<=${WORD_PART})${WORD_PART}|(?<=\d)[.,]\d|(?<=\d[.,]|(?<![\p{L}\p{N}-])[-−])\d)`;
  return new RegExp(edge + plain(words).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + edge, "u").test(plain(text));
}

function isSameFile(text: string, expected: string): boolean {
  const plain = (each: string): string =>
    each
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n")
      .trimEnd();
  return plain(text) === plain(expected);
}

function textFits(text: string, check: TextCheck, compare: (text: string, expected: string) => boolean): unknown {
  if (typeof check === "string") return compare(text, check);
  // Unlike `test`, `search` keeps no position in a global RegExp from one trial to the next.
  return check instanceof RegExp ? text.search(check) >= 0 : check(text);
}

/** An object may have more keys than are expected. A list must have the same length. */
function holds(value: unknown, part: unknown): boolean {
  if (part instanceof RegExp) return typeof value === "string" && value.search(part) >= 0;
  if (Array.isArray(part)) {
    return Array.isArray(value) && value.length === part.length && part.every((each, n) => holds(value[n], each));
  }
  if (!isRecord(part) || Object.getPrototypeOf(part) !== Object.prototype) return isDeepStrictEqual(value, part);
  return isRecord(value) && Object.entries(part).every(([key, each]) => holds(value[key], each));
}

function fileChecks(expected: EvalChecks["files"] = {}, files: EvalOutcome["files"]): Check[] {
  return Object.entries(expected).map(([given, check]) => {
    const path = normalizePath(given);
    const text = files[path];
    if (check === null) return [`${path} does not exist`, () => text === undefined, () => "It exists."];
    return [
      `${path} ${typeof check === "string" ? "is" : "fits"} ${typeof check === "function" ? "its test" : show(check)}`,
      () => text !== undefined && textFits(text, check, isSameFile),
      () => (text === undefined ? "There is no such file." : `It holds ${show(text)}.`),
    ];
  });
}

function callChecks(verb: string, { include = [], exclude = [], inOrder, max }: CallChecks, calls: Call[]): Check[] {
  const fits = (pattern: CallPattern) => (call: Call) =>
    typeof pattern === "string" ? call.name === pattern : holds(call, { ...pattern, args: pattern.args ?? call.args });
  const label = (pattern: CallPattern): string =>
    typeof pattern === "string" ? pattern : `${pattern.name} ${show(pattern.args ?? {})}`;
  const found = (): string => `The calls were: ${calls.map(({ name }) => name).join(", ") || "none"}.`;
  const inSequence = (): boolean =>
    calls.reduce((left, call) => (left[0] && fits(left[0])(call) ? left.slice(1) : left), include).length === 0;

  const checks = [
    ...include.map((each): Check => [`${verb} ${label(each)}`, () => calls.some(fits(each)), found]),
    ...exclude.map((each): Check => [`never ${verb} ${label(each)}`, () => !calls.some(fits(each)), found]),
  ];
  if (inOrder) checks.push([`${verb} them in order`, inSequence, found]);
  if (max !== undefined) checks.push([`${verb} at most ${max} tools`, () => calls.length <= max, found]);
  return checks;
}

function citationChecks(expected: EvalChecks["citations"], citations: EvalOutcome["citations"]): Check[] {
  if (!expected) return [];
  if (!citations) return [["has citations", () => false, () => "The result has none. Add citationMiddleware()."]];
  const { minVerified, maxFailed = 0, sources = [] } = expected;
  const verified = citations.filter(({ status }) => status === "verified");
  const sound = citations.filter(({ status }) => status === "verified" || status === "read");
  const found = (): string =>
    `The citations were ${show(citations.map(({ source, status }) => `${source} ${status}`))}.`;
  const cites = (wanted: string): boolean =>
    sound.some(({ source }) => [source, source.split("#")[0]].includes(wanted));

  const checks = sources.map((source): Check => [`cites ${source}`, () => cites(source), found]);
  checks.push([`at most ${maxFailed} citations fail`, () => citations.length - sound.length <= maxFailed, found]);
  // An answer that cites nothing has no citation that fails.
  if (minVerified === undefined && sources.length === 0) checks.push(["cites a source", () => sound.length > 0, found]);
  if (minVerified) checks.push([`at least ${minVerified} verified`, () => verified.length >= minVerified, found]);
  return checks;
}

function limitChecks(max: EvalChecks["max"] = {}, outcome: EvalOutcome): Check[] {
  // If a model was called and reported no tokens, its usage is unknown, and must not count as zero.
  const tokens = outcome.inputTokens + outcome.outputTokens || (outcome.modelCalls > 0 ? undefined : 0);
  const used = { ...outcome, tokens };
  return Object.entries(max).flatMap(([measure, limit]): Check[] => {
    const amount = used[measure as keyof typeof max];
    const found =
      amount === undefined ? "It is unknown: a model has no price, or reports no tokens." : `It was ${amount}.`;
    return limit === undefined
      ? []
      : [[`${measure} at most ${limit}`, () => (amount ?? Infinity) <= limit, () => found]];
  });
}

function checksOf(expect: EvalChecks, outcome: EvalOutcome): Check[] {
  const { answer, state } = outcome;
  return [
    ...[expect.answer ?? []]
      .flat()
      .map(
        (check): Check => [
          typeof check === "function" ? "answer fits its test" : `answer has ${show(check)}`,
          () => textFits(answer, check, hasWords),
          () => `It was ${show(answer)}.`,
        ],
      ),
    ...fileChecks(expect.files, outcome.files),
    ...Object.entries(expect.state ?? {}).map(
      ([key, part]): Check => [
        `state.${key} holds ${show(part)}`,
        () => holds(state[key], part),
        () => `It was ${show(state[key])}.`,
      ],
    ),
    ...callChecks("calls", expect.calls ?? {}, outcome.calls),
    ...callChecks("asks to call", expect.asked ?? {}, outcome.asked),
    ...citationChecks(expect.citations, outcome.citations),
    ...limitChecks(expect.max, outcome),
    ...Object.entries(expect.custom ?? {}).map(
      ([name, test]): Check => [name, () => test(outcome), () => "It did not return true."],
    ),
  ];
}

/** Every check but the judge's. One that throws, as an assertion does, fails with its message. */
export async function check(expect: EvalChecks, outcome: EvalOutcome): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const [name, passes, found] of checksOf(expect, outcome)) {
    try {
      const result = await passes();
      const passed = result === true;
      const hint = result ? ` The test must return true, and it returned ${show(result)}.` : "";
      verdicts.push({ check: name, passed, ...(!passed && { detail: found() + hint }) });
    } catch (error) {
      verdicts.push({ check: name, passed: false, detail: messageOf(error) });
    }
  }
  return verdicts;
}
