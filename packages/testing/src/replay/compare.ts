import { suggest } from "@keelson/common";
import { KeelsonError, type RecordedMessage, type SentRequest, wordsOf } from "@keelson/engine";

const PARTS = ["system", "tools", "settings", "messages"] as const;
type Part = (typeof PARTS)[number];

/** A part of every request, or a pattern for text that varies. */
export type Ignored = Part | RegExp;

/** The first place where a replay left its recording. */
export interface Difference {
  /** What differs, and where. */
  where: string;
  /** The number of the recorded request, if it is in one. */
  request?: number;
  /** Subagent names from the root down. */
  agent: string[];
  /** What the recording has there. */
  recorded: string;
  /** What the replay has instead. */
  replayed: string;
}

export type Mismatch = Pick<Difference, "where" | "recorded" | "replayed">;

/** A request as it is compared: each message is one text that starts with its role. */
export interface Compared extends Pick<SentRequest, "tools" | "settings"> {
  system: string;
  messages: string[];
}

const MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*";
const IDS_AND_CLOCK = [
  /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi,
  // The name of a history file.
  /\bsession_[0-9a-f]{8}/g,
  new RegExp(`\\b((Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?(${MONTH} \\d{1,2},?|\\d{1,2} ${MONTH}) \\d{4}`, "g"),
  /\b(\d{4}-\d\d-\d\d|\d{1,2}\/\d{1,2}\/\d{4})T?/g,
  /\d{1,2}:\d\d(:\d\d(\.\d+)?)?(Z|\s[AP]M)?/g,
  /\b[12]\d{12}\b/g,
];
const NOTHING = "(nothing)";
const [SHOWN_BEFORE, SHOWN_AFTER] = [60, 240];

const lines = new WeakMap<RecordedMessage, string>();

function lineOf(message: RecordedMessage): string {
  const line = lines.get(message) ?? `${message.role}: ${wordsOf(message)}`;
  lines.set(message, line);
  return line;
}

export function comparedOf({ messages, tools, settings }: Omit<SentRequest, "changes">): Compared {
  const system = messages[0]?.role === "system" ? messages[0] : undefined;
  // A cache mark changes what a request costs, and not what it says.
  const { cache_control: _, ...rest } = settings;
  return {
    system: system ? wordsOf(system) : "",
    tools,
    settings: rest,
    messages: messages.slice(system ? 1 : 0).map(lineOf),
  };
}

/** Compares texts and requests, but for ids, the clock and what the user has asked to ignore. */
export class Comparer {
  readonly #ignored: readonly Ignored[];
  readonly #patterns: RegExp[];
  readonly #threadIds: readonly [replayed: string, recorded: string];

  constructor(ignored: readonly Ignored[], threadIds: readonly [replayed: string, recorded: string]) {
    for (const each of ignored) {
      if (each instanceof RegExp || PARTS.includes(each)) continue;
      throw new KeelsonError("INVALID_OPTION", `A replay cannot ignore "${each}". ${suggest(String(each), PARTS)}`);
    }
    const own = ignored.filter((each) => each instanceof RegExp);
    this.#ignored = ignored;
    this.#patterns = [...own.map((each) => new RegExp(each, `${each.flags.replace(/[gy]/g, "")}g`)), ...IDS_AND_CLOCK];
    this.#threadIds = threadIds;
  }

  #mask(text: string): string {
    return this.#patterns.reduce((rest, pattern) => rest.replace(pattern, "*"), text);
  }

  texts(where: string, recorded = NOTHING, replayed = NOTHING): Mismatch | undefined {
    if (recorded === replayed) return undefined;
    const [was, is] = [this.#mask(recorded), this.#mask(replayed)];
    const same = was === is || was === this.#mask(replayed.replaceAll(...this.#threadIds));
    return same ? undefined : { where, recorded: was, replayed: is };
  }

  values(where: string, recorded: unknown, replayed: unknown): Mismatch | undefined {
    return this.texts(where, JSON.stringify(recorded), JSON.stringify(replayed));
  }

  answers(recorded: string, replayed: string): Mismatch | undefined {
    return this.#ignored.includes("messages") ? undefined : this.texts("the last message", recorded, replayed);
  }

  requests(recorded: Compared, replayed: Compared): Mismatch | undefined {
    const names = ({ tools }: Compared): string => tools.map(({ name }) => name).join(", ") || NOTHING;
    const checks: Record<(typeof PARTS)[number], () => Mismatch | undefined> = {
      system: () => this.texts("the system prompt", recorded.system, replayed.system),
      tools: () =>
        this.texts("the list of tools", names(recorded), names(replayed)) ??
        first(recorded.tools.length, (at) =>
          this.values(`the tool ${recorded.tools[at]?.name}`, recorded.tools[at], replayed.tools[at]),
        ),
      settings: () => this.values("the settings", recorded.settings, replayed.settings),
      messages: () =>
        first(Math.max(recorded.messages.length, replayed.messages.length), (at) =>
          this.texts(`message ${at + 1}`, recorded.messages[at], replayed.messages[at]),
        ),
    };
    const parts = PARTS.filter((part) => !this.#ignored.includes(part));
    return first(parts.length, (at) => checks[parts[at] as (typeof PARTS)[number]]());
  }
}

function first<T>(count: number, find: (at: number) => T | undefined): T | undefined {
  for (let at = 0; at < count; at++) {
    const found = find(at);
    if (found) return found;
  }
  return undefined;
}

/** A difference in a few lines, each side cut to the stretch where the two part. */
export function describeDifference({ where, request, agent, recorded, replayed }: Difference): string {
  let same = 0;
  while (same < recorded.length && recorded[same] === replayed[same]) same++;
  const [from, to] = [Math.max(same - SHOWN_BEFORE, 0), same + SHOWN_AFTER];
  const excerpt = (text: string): string =>
    `${from > 0 ? "…" : ""}${text.slice(from, to).toWellFormed().replaceAll("\n", "\\n")}${text.length > to ? "…" : ""}`;
  const place = `${request ? ` at request ${request}` : ""}${agent.length > 0 ? ` (subagent ${agent.join(" > ")})` : ""}`;
  return `The replay differs${place}, in ${where}.\n  recorded: ${excerpt(recorded)}\n  replayed: ${excerpt(replayed)}`;
}
