import { createHash } from "node:crypto";
import { posix } from "node:path";
import { DeltaValue, StateSchema } from "@langchain/langgraph";
import { z } from "zod/v4";
import { RARE_SNAPSHOTS, type Reading, storedOnChange } from "../shared/index.ts";
import { isUrl } from "./address.ts";

/** A page, a search hit or a part of a file, as the agent read it. */
export interface Source extends Reading {
  /** The same for the same text at the same place. */
  id: string;
  title: string;
  /** When it was first read, in ISO 8601. */
  readAt: string;
}

/** A link or a quote in an answer or a report, and what the check found. */
export interface Citation {
  /** The URL or path, without a page or an anchor. */
  source: string;
  /** The quoted words. A bare link has none. */
  quote?: string;
  /**
   * `"verified"`: the quote is in the source. `"read"`: the source was read, and there is no quote. `"misquoted"`: what
   * was read does not hold the quote. `"unread"`: the agent never read this source, or this page of it.
   */
  status: "verified" | "read" | "misquoted" | "unread";
  /** Where a verified quote is: from `start` to `end` in the `text` of the source with this `id`. */
  place?: { id: string; start: number; end: number; line?: number; page?: number };
  /** The page that the citation names. */
  page?: number;
  /** The real passage that is most like a misquoted one. */
  nearest?: string;
  /** The report file that it is in. Absent for the answer itself. */
  file?: string;
  /** Where it ends in the text of that file or answer. */
  at?: number;
}

const position = z.number().int().min(1).optional();

export const readingsSchema = z.array(
  z.object({
    source: z.string().trim().min(1),
    text: z.string(),
    title: z.string().nullish(),
    page: position,
    line: position,
    column: z.number().int().min(0).optional(),
    aliases: z.array(z.string()).optional(),
  }),
);

export function toSource({ source, text, title, ...place }: z.output<typeof readingsSchema>[number]): Source {
  const hash = createHash("sha256").update(
    JSON.stringify([source, place.page, place.line, place.column, place.aliases]),
  );
  return {
    id: hash.update(text).digest("hex").slice(0, 16),
    source,
    title: title?.trim() || (isUrl(source) ? source : posix.basename(source)),
    readAt: new Date().toISOString(),
    text: text.toWellFormed(),
    ...Object.fromEntries(Object.entries(place).filter(([, value]) => value !== undefined)),
  };
}

// One index serves a list and all the lists made from it, so a write need not scan the thread's sources.
const indexes = new WeakMap<readonly Source[], Map<string, number[]>>();

function indexOf(sources: readonly Source[]): Map<string, number[]> {
  const index = indexes.get(sources) ?? new Map(sources.map(({ id }, at) => [id, [at]]));
  indexes.set(sources, index);
  return index;
}

export function holds(sources: readonly Source[], { id }: Source): boolean {
  return Boolean(
    indexOf(sources)
      .get(id)
      ?.some((at) => sources[at]?.id === id),
  );
}

function addSources(current: Source[], writes: Source[][]): Source[] {
  const [sources, index] = [[...current], indexOf(current)];
  indexes.set(sources, index);
  for (const source of writes.flat()) {
    if (!holds(sources, source)) index.set(source.id, [...(index.get(source.id) ?? []), sources.push(source) - 1]);
  }
  return sources;
}

function mergeAll<T>(current: Record<string, T>, writes: Record<string, T>[]): Record<string, T> {
  return writes.reduce((all, write) => Object.assign(all, write), { ...current });
}

/** A key that stores each write, and never its whole value. */
function growing<T>(schema: z.ZodType<T>, reducer: (current: T, writes: T[]) => T): DeltaValue<T, T> {
  return new DeltaValue(schema as never, { reducer, snapshotFrequency: RARE_SNAPSHOTS });
}

const merged = <T>(): DeltaValue<Record<string, T>, Record<string, T>> =>
  growing(
    z.custom<Record<string, T>>().default(() => ({})),
    mergeAll<T>,
  );

/** `written` is a file that the agent wrote whole, and `changed` one that it only had a hand in. */
export type OwnFiles = Record<string, "written" | "changed">;

/** The text of commands and writes. A key is the time of the call in milliseconds, and then its id. */
export type Typed = Record<string, string[]>;

export type CitationSchema = StateSchema<{
  sources: DeltaValue<Source[], Source[]>;
  citations: DeltaValue<Citation[], Citation[]>;
  citationsByAnswer: DeltaValue<Record<string, Citation[]>, Record<string, Citation[]>>;
  _ownFiles: DeltaValue<OwnFiles, OwnFiles>;
  _typed: DeltaValue<Typed, Typed>;
}>;

const sourceSchema = z.looseObject({ id: z.string(), source: z.string(), title: z.string(), text: z.string() });

export const stateSchema: CitationSchema = new StateSchema({
  sources: growing(z.array(sourceSchema).default(() => []) as unknown as z.ZodType<Source[]>, addSources),
  citations: storedOnChange<Citation[]>(() => []),
  citationsByAnswer: merged<Citation[]>(),
  _ownFiles: merged<OwnFiles[string]>(),
  _typed: merged<string[]>(),
});

export const citationEvents = {
  /** An answer has been checked. `answer` is its new text, if it has gained marks since it was streamed. */
  citations: z.object({ citations: z.array(z.custom<Citation>()), answer: z.string().optional() }),
};

export type CitationState = CitationSchema["State"];
