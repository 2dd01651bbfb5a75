// The long strings of a thread, as values of one channel. A row holds a string's JSON, or else an edit: the array
// [the text that it changes, how many edits lie between it and a whole text, ...pieces].
import { KeelsonError } from "@keelson/engine";
import { LRUCache } from "lru-cache";
import { textOfBytes } from "./codec.ts";
import { list, query, type Work } from "./database.ts";
import { joinPieces, likeness, type Piece, piecesOf } from "./edits.ts";
import {
  type Gap,
  gapsIn,
  OUR_TYPE,
  outlineValue,
  referencesIn,
  referenceTo,
  type Stored,
  type Texts,
  withoutReferences,
} from "./packing.ts";
import { insertValues } from "./rows.ts";

export const TEXT_CHANNEL = "keelson:text";
const TEXTS = `FROM checkpoint_blobs WHERE thread_id = ? AND checkpoint_ns = '' AND channel = '${TEXT_CHANNEL}' AND version {inList}`;

/** Opening a file reads all its edits, so after this many it is stored whole again. */
const MOST_EDITS = 200;
/** A shorter text costs less than the checkpoint beside it. */
const WORTH_EDITING = 2_000;
const MOST_COMPARED = 100;

interface Edit {
  base: string;
  depth: number;
  pieces: Piece[];
}

export function parseEdit(json: string): Edit {
  const [, depth, ...pieces] = JSON.parse(withoutReferences(json));
  return { base: referencesIn(json)[0] as string, depth, pieces };
}

interface Recent {
  threadId: string;
  key: string;
  text: string;
}

/** The texts that this process lately wrote or read, and that a later one may be an edit of. */
export class RecentTexts {
  readonly #cache = new LRUCache<string, Recent>({ max: 2_000, maxSize: 32_000_000 });

  get(threadId: string, key: string): string | undefined {
    return this.#cache.get(key + threadId)?.text;
  }

  add(threadId: string, key: string, text: string): void {
    if (text.length >= WORTH_EDITING) this.#cache.set(key + threadId, { threadId, key, text }, { size: text.length });
  }

  forget({ threadId, key }: Recent): void {
    this.#cache.delete(key + threadId);
  }

  /** The likeliest earlier version of a text. */
  baseFor(threadId: string, text: string): Recent | undefined {
    if (text.length < WORTH_EDITING) return undefined;
    const own = [...this.#cache.values()].filter((each) => each.threadId === threadId);
    let best = { score: 0, base: undefined as Recent | undefined };
    for (const base of own.slice(0, MOST_COMPARED)) {
      // Among texts that look alike, as copies of one template do, an earlier version has nearly the same length.
      const score = likeness(text, base.text) / (1 + Math.abs(1 - base.text.length / text.length));
      if (score > best.score) best = { score, base };
    }
    return best.base;
  }
}

/** The row that gives `text` as an edit of `base`, unless that is gone, ends too long a line of edits, or saves little. */
function* asEdit(threadId: string, text: string, base: Recent): Work<Stored | undefined> {
  const sql = `SELECT CASE WHEN type = '${OUR_TYPE}' THEN blob END AS edit ${TEXTS}`;
  const [row] = yield* query<{ edit: Uint8Array | null }>(sql, threadId, list([base.key]));
  const depth = 1 + (row?.edit ? parseEdit(textOfBytes(row.edit)).depth : 0);
  if (!row || depth > MOST_EDITS) return undefined;
  const json = `[${referenceTo(base.key)},${JSON.stringify([depth, ...piecesOf(text, base.text)]).slice(1)}`;
  return json.length < text.length * 0.75 ? { type: OUR_TYPE, data: Buffer.from(json) } : undefined;
}

/** Stores those of `texts` that the thread lacks. With `recent`, one that is like an earlier one is stored as an edit. */
export function* saveTexts(threadId: string, texts: Texts, recent?: RecentTexts): Work {
  if (texts.size === 0) return;
  const stored = yield* query<{ version: string }>(`SELECT version ${TEXTS}`, threadId, list(texts.keys()));
  const known = new Set(stored.map(({ version }) => version));
  const rows = [];
  for (const [version, text] of texts) {
    if (known.has(version)) continue;
    const base = recent?.baseFor(threadId, text);
    const edit = base && (yield* asEdit(threadId, text, base));
    if (edit) recent?.forget(base);
    const row = edit ?? { type: "json", data: Buffer.from(JSON.stringify(text)) };
    rows.push({ ns: "", channel: TEXT_CHANNEL, version, ...row });
  }
  yield* insertValues(threadId, rows);
  for (const [key, text] of texts) if (!known.has(key)) recent?.add(threadId, key, text);
}

function missingText(threadId: string): KeelsonError {
  const text = `Part of thread "${threadId}" is missing. Unless it was just deleted, restore it from a backup.`;
  return new KeelsonError("DATABASE_CORRUPT", text);
}

/** The rows of these texts, and of all that they are edits of, back to a text that is whole or at hand. */
function* rowsFor(threadId: string, keys: Set<string>, recent?: RecentTexts): Work<Map<string, string | Edit>> {
  const rows = new Map<string, string | Edit>();
  for (let wanted = keys; wanted.size > 0; ) {
    const sql = `SELECT version, type, {blobOrText} AS blob ${TEXTS}`;
    const found = yield* query<{ version: string; type: string; blob: Uint8Array | string }>(
      sql,
      threadId,
      list(wanted),
    );
    if (found.length < wanted.size) throw missingText(threadId);
    const bases: string[] = [];
    for (const { version, type, blob } of found) {
      const json = textOfBytes(blob);
      const row = type === OUR_TYPE ? (recent?.get(threadId, version) ?? parseEdit(json)) : JSON.parse(json);
      rows.set(version, row);
      if (typeof row !== "string") bases.push(row.base);
    }
    wanted = new Set(bases.filter((key) => !rows.has(key)));
  }
  return rows;
}

/** Puts the long strings in place of their stand-ins. */
export function* fillGaps(threadId: string, gaps: readonly Gap[], recent?: RecentTexts): Work {
  const rows = yield* rowsFor(threadId, new Set(gaps.map(({ key }) => key)), recent);
  for (const { key, fill } of gaps) {
    const edits: Edit[] = [];
    let row = rows.get(key) as string | Edit;
    for (; typeof row !== "string"; row = rows.get(row.base) as string | Edit) {
      if (edits.push(row) > MOST_EDITS) throw missingText(threadId);
    }
    const text = edits.reduceRight((base, { pieces }) => joinPieces(pieces, base), row);
    rows.set(key, text);
    recent?.add(threadId, key, text);
    fill(text);
  }
}

/** Finishes those of `values` that are packed. */
export function* unpack(threadId: string, values: readonly unknown[], recent?: RecentTexts): Work<unknown[]> {
  const outlines = values.map(outlineValue);
  yield* fillGaps(threadId, gapsIn(outlines), recent);
  return outlines;
}
