import type { ToolCall } from "keelson";
import type { Findings } from "./brief.ts";
import { call, type Exchange, type Move } from "./exchange.ts";
import { excerpt, isProse, mentions, type Page, type Passage, passagesOf } from "./passages.ts";
import { rootOf, type Topic } from "./question.ts";

const FILES_TO_READ = 3;
/** When no search finds a topic, a folder of up to this many files is read whole. */
const SMALL_FOLDER = 12;
const PAGE_LINES = 400;
const WINDOW_LINES = 24;
const QUOTES = 8;
/** A passage that scores under this share of the best one is left out. */
const RELEVANT = 0.55;
const HARNESS_FILES = /^\/(conversation_history|large_tool_results)\/|\/\.env/;

type Weigh = (has: (term: string) => boolean) => number;

/** grep is literal, so each letter case is a search of its own. The likeliest comes first. */
function spellings(term: string): string[] {
  const root = rootOf(term);
  const forms = [term.slice(0, root.length), root, root.charAt(0).toUpperCase() + root.slice(1), root.toUpperCase()];
  return [...new Set(forms)];
}

/** What one subagent has searched for and read, taken from its own messages. */
class Notebook {
  readonly #done: Exchange[];

  constructor(done: Exchange[]) {
    this.#done = done;
  }

  /** Those of some calls that have not been made yet. */
  unmade(calls: ToolCall[]): ToolCall[] {
    const made = new Set(this.#done.map(({ name, args }) => name + JSON.stringify(args)));
    return calls.filter(({ name, args }) => made.size < made.add(name + JSON.stringify(args)).size);
  }

  #lines(name: string, fits: (args: ToolCall["args"]) => boolean): string[] {
    return this.#done.flatMap((each) =>
      each.name === name && !each.failed && fits(each.args) ? each.result.split("\n") : [],
    );
  }

  /** Matching lines by file. */
  counts(term: string): Map<string, number> {
    const counts = new Map<string, number>();
    for (const line of this.#lines("grep", ({ pattern, path }) => !path && spellings(term).includes(String(pattern)))) {
      const [, path, lines] = /^(\/.+): (\d+)$/.exec(line) ?? [];
      if (path && !HARNESS_FILES.test(path)) counts.set(path, (counts.get(path) ?? 0) + Number(lines));
    }
    return counts;
  }

  get listed(): string[] {
    return this.#lines("glob", () => true).filter((path) => path.startsWith("/") && !HARNESS_FILES.test(path));
  }

  /** What the searches could not read, and why. */
  get skipped(): string[] {
    return [
      ...new Set(this.#lines("grep", () => true).flatMap((line) => /^\[Not searched: (.+)\]$/.exec(line)?.[1] ?? [])),
    ];
  }

  matchesIn(file: string): { line: number; text: string }[] {
    return this.#lines("grep", ({ path }) => path === file).flatMap((text) => {
      const line = text.startsWith(`${file}:`) && Number.parseInt(text.slice(file.length + 1), 10);
      return line ? { line, text: text.slice(file.length) } : [];
    });
  }

  get pages(): (Page & { more: boolean })[] {
    return this.#done.flatMap(({ name, args, result }) => {
      const [header = "", ...lines] = result.split("\n");
      const first = name === "read_file" && /^@@ lines (\d+)-/.exec(header)?.[1];
      const firstPage = Number(/\| pages (\d+)-/.exec(header)?.[1]) || undefined;
      const more = header.includes("next offset");
      return first ? { path: String(args.file_path), firstLine: Number(first), firstPage, lines, more } : [];
    });
  }
}

function best<T>(items: T[], score: (item: T) => number, most: number): T[] {
  const scored = items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score);
  const least = (scored[0]?.score ?? 0) * RELEVANT;
  return scored.flatMap(({ item, score }) => (score > 0 && score >= least ? [item] : [])).slice(0, most);
}

/** A word that few files have says more, and a topic's own words count for more than the rest of the question. */
function weigher({ terms, context }: Topic, notes: Notebook): Weigh {
  const weight = (term: string): number =>
    (terms.includes(term) ? 1.25 : 1) / Math.log2(2 + Math.max(notes.counts(term).size, 1));
  const weights = [...terms, ...context].map((term) => [term, weight(term)] as const);
  return (has) => weights.reduce((sum, [term, each]) => sum + (has(term) ? each : 0), 0);
}

function chooseFiles({ terms, context }: Topic, notes: Notebook, weigh: Weigh): string[] {
  const counts = new Map([...terms, ...context].map((term) => [term, notes.counts(term)]));
  const has = (path: string) => (term: string) => counts.get(term)?.has(path) || mentions(path, term);
  const known = new Set([...[...counts.values()].flatMap((files) => [...files.keys()]), ...notes.listed]);
  const candidates = [...known].filter((path) => terms.some(has(path)));
  if (candidates.length === 0) return notes.listed.length <= SMALL_FOLDER ? notes.listed : [];
  const lines = (path: string): number => terms.reduce((sum, term) => sum + (counts.get(term)?.get(path) ?? 0), 0);
  // Among files that have the words, one that is named for them comes first, and prose before code.
  const merit = (path: string): number =>
    1 + (terms.some((term) => mentions(path, term)) ? 0.15 : 0) + (isProse(path) ? 0.25 : 0);
  return best(candidates, (path) => weigh(has(path)) * merit(path) + Math.min(lines(path), 10) / 200, FILES_TO_READ);
}

function findings(topic: Topic, notes: Notebook, weigh: Weigh): Findings {
  const words = [...topic.terms, ...topic.context];
  const passages = [
    ...new Map(notes.pages.flatMap(passagesOf).map((each) => [`${each.path}:${each.line}`, each])).values(),
  ];
  const score = ({ path, headings, text }: Passage): number => {
    const anywhere = (term: string): boolean => mentions(`${path} ${headings} ${text}`, term);
    return topic.terms.some(anywhere) ? weigh(anywhere) + weigh((term) => mentions(text, term)) / 4 : 0;
  };
  const sentenceScore = (sentence: string): number => weigh((term) => mentions(sentence, term));
  return {
    quotes: best(passages, score, QUOTES).map(({ path, line, page, text }) => ({
      path,
      line,
      page,
      text: excerpt(text, words, sentenceScore),
    })),
    ...(notes.skipped.length > 0 && { skipped: notes.skipped }),
    absent: words.filter(
      (term) => notes.counts(term).size === 0 && !notes.pages.some(({ lines }) => mentions(lines.join(" "), term)),
    ),
  };
}

/** For a question that names no subject: the first passage of the first few files. */
function overview(notes: Notebook): Move {
  const files = notes.listed.filter((path) => !path.includes("/.")).slice(0, SMALL_FOLDER);
  const calls = notes.unmade([
    call("glob", { pattern: "**/*" }),
    ...files.map((file_path) => call("read_file", { file_path, limit: WINDOW_LINES })),
  ]);
  const quotes = notes.pages
    .flatMap((page) => passagesOf(page).slice(0, 1))
    .map(({ path, line, page, text }) => ({ path, line, page, text: excerpt(text, [], () => 0) }));
  return calls.length > 0 ? { calls } : { text: JSON.stringify({ quotes, absent: [] } satisfies Findings) };
}

/** A subagent's next turn: the first stage that has calls left to make, or else its findings. */
export function research(topic: Topic, done: Exchange[]): Move {
  const { terms, context } = topic;
  const notes = new Notebook(done);
  if (terms.length === 0) return overview(notes);
  const weigh = weigher(topic, notes);
  const files = chooseFiles(topic, notes, weigh);
  const search = (pattern: string): ToolCall => call("grep", { pattern, output_mode: "count" });
  const unfound = (term: string): boolean => notes.counts(term).size === 0;
  const long = notes.pages.filter(({ firstLine, more }) => firstLine === 1 && more);

  const stages: (() => ToolCall[])[] = [
    () =>
      [
        ...terms.flatMap((term) => spellings(term).slice(0, 2)),
        ...context.flatMap((term) => spellings(term).slice(0, 1)),
      ].map(search),
    () => [
      ...[...terms, ...context].filter(unfound).flatMap(spellings).map(search),
      ...(terms.every(unfound) ? [call("glob", { pattern: "**/*" })] : []),
    ],
    () => files.map((file_path) => call("read_file", { file_path, limit: PAGE_LINES })),
    // In a file that is longer than a page, find the best lines and read around them.
    () =>
      long.flatMap(({ path }) =>
        terms.flatMap(spellings).map((pattern) => call("grep", { pattern, path, max_count: 100 })),
      ),
    () =>
      long.flatMap(({ path, lines }) => {
        const unread = notes.matchesIn(path).filter(({ line }) => line > lines.length);
        return best(unread, ({ text }) => weigh((term) => mentions(text, term)), FILES_TO_READ).map(({ line }) =>
          call("read_file", { file_path: path, offset: Math.max(line - WINDOW_LINES / 2, 1), limit: WINDOW_LINES }),
        );
      }),
  ];
  for (const stage of stages) {
    const calls = notes.unmade(stage());
    if (calls.length > 0) return { calls };
  }
  return { text: JSON.stringify(findings(topic, notes, weigh)) };
}
