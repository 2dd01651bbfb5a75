import { isRecord, messageOf } from "@keelson/common";
import { KeelsonError, steeringMessage } from "@keelson/engine";
import { z } from "zod/v4";
import { insertThread, requireThread, resetHead } from "./catalog.ts";
import { textOfBytes } from "./codec.ts";
import { FORMAT, newerFormat, query, type Work } from "./database.ts";
import { inboxRows, insertInboxRows, WITHDRAWN } from "./inbox.ts";
import { OUR_TYPE, referencesIn, type Stored, withoutReferences } from "./packing.ts";
import {
  type CheckpointRow,
  inlineValues,
  insertCheckpoints,
  insertValues,
  insertWrites,
  isReadable,
  SELECT_CHECKPOINTS,
  SELECT_VALUES,
  SELECT_WRITES,
  type StoredCheckpoint,
  type ValueRow,
  type WriteRow,
} from "./rows.ts";
import { parseEdit, TEXT_CHANNEL } from "./texts.ts";
import type { ThreadFields } from "./types.ts";

const KIND = "keelson-thread";

/** A whole thread as plain JSON: its history, subagents, journal and waiting approvals. The rows are opaque. */
export interface ThreadExport {
  kind: typeof KIND;
  /** The version of this layout. */
  format: number;
  /** The thread's own fields, such as its title. */
  thread: ThreadFields & { id: string; checkpointId?: string | undefined; createdAt: string };
  checkpoints: unknown[];
  values: unknown[];
  writes: unknown[];
  /** Steering messages. An export of format 1 has those that wait among its `writes`. */
  inbox?: unknown[];
}

function exportSchema() {
  const text = z.string();
  const stored = { ns: text, channel: text, type: z.enum(["json", "keelson", "bytes"]), data: text };
  return z.object({
    thread: z.object({
      id: text.min(1),
      title: text.optional(),
      owner: text.optional(),
      metadata: z.record(text, z.unknown()).optional(),
      checkpointId: text.optional(),
      createdAt: z.iso.datetime(),
    }),
    checkpoints: z.array(
      z.object({
        ns: text,
        id: text.min(1),
        parent: text.nullable(),
        type: text.nullable(),
        checkpoint: text,
        metadata: text,
      }),
    ),
    values: z.array(z.object({ ...stored, version: text })),
    writes: z.array(z.object({ ...stored, id: text, task: text, path: text, idx: z.int32() })),
    inbox: z
      .array(z.object({ id: text.min(1), sentAt: z.number(), json: text, deliveredIn: text.nullable() }))
      .default([]),
  });
}

export type CheckedExport = z.infer<ReturnType<typeof exportSchema>>;

function toText<Row extends Stored>(row: Row): Omit<Row, "data"> & { data: string } {
  return { ...row, data: row.type === "bytes" ? Buffer.from(row.data).toString("base64") : textOfBytes(row.data) };
}

function toBytes<Row extends { type: string; data: string }>(row: Row): Omit<Row, "data"> & Stored {
  return { ...row, data: Buffer.from(row.data, row.type === "bytes" ? "base64" : "utf8") };
}

/** A row of SqliteSaver's, in the form that both databases read. */
function portable(row: CheckpointRow): CheckpointRow {
  if (row.type !== "json") return row;
  const stored: StoredCheckpoint = JSON.parse(row.checkpoint);
  const inline = JSON.stringify(inlineValues(stored));
  return { ...row, checkpoint: JSON.stringify({ ...stored, channel_values: undefined, inline }) };
}

export function* exportThread(id: string): Work<Pick<ThreadExport, "kind" | "format"> & CheckedExport> {
  const { title, owner, metadata, head, created_at } = yield* requireThread(id);
  const checkpoints = (yield* query<CheckpointRow>(`${SELECT_CHECKPOINTS} ORDER BY checkpoint_id`, id)).map(portable);
  return {
    kind: KIND,
    format: FORMAT,
    thread: {
      id,
      title: title ?? undefined,
      owner: owner ?? undefined,
      metadata: JSON.parse(metadata),
      checkpointId: head ?? checkpoints.findLast(({ ns }) => !ns)?.id,
      createdAt: new Date(created_at).toISOString(),
    },
    checkpoints,
    values: (yield* query<ValueRow>(SELECT_VALUES, id)).map(toText) as CheckedExport["values"],
    writes: (yield* query<WriteRow>(SELECT_WRITES, id)).filter(isReadable).map(toText) as CheckedExport["writes"],
    inbox: yield* inboxRows(id),
  };
}

/** Throws unless every checkpoint leads back to a start. A loop would make each read of the thread endless. */
function checkLinks({ thread, checkpoints }: CheckedExport): void {
  const parents = new Map(checkpoints.map(({ ns, id, parent }) => [`${id} ${ns}`, `${parent} ${ns}`]));
  if (parents.size < checkpoints.length) throw new Error("A checkpoint appears twice.");
  if (thread.checkpointId && !parents.has(`${thread.checkpointId} `))
    throw new Error("Its latest checkpoint is missing.");
  const sound = new Set<string>();
  for (const start of parents.keys()) {
    const walked = new Set<string>();
    for (let at: string | undefined = start; at && !sound.has(at); at = parents.get(at)) {
      if (walked.has(at)) throw new Error("A checkpoint is its own ancestor.");
      walked.add(at);
    }
    for (const each of walked) sound.add(each);
  }
}

function checkContents({ checkpoints, values, writes, inbox }: CheckedExport): void {
  for (const { checkpoint, metadata } of checkpoints) {
    const stored = JSON.parse(checkpoint);
    if (!isRecord(stored?.channel_versions) || Number.isNaN(Date.parse(stored.ts)) || !isRecord(JSON.parse(metadata))) {
      throw new Error("A checkpoint is malformed.");
    }
    inlineValues(stored);
  }
  for (const row of inbox) if (row.deliveredIn !== WITHDRAWN) steeringMessage(row);
  const texts = new Set(values.filter(({ channel }) => channel === TEXT_CHANNEL).map(({ version }) => version));
  for (const { type, data } of [...values, ...writes]) {
    if (type === "bytes") continue;
    if (!referencesIn(data).every((key) => texts.has(key))) throw new Error("Some of its text is missing.");
    JSON.parse(withoutReferences(data));
  }
}

/** Throws unless each edit is one further from a whole text than what it changes, which also rules out a loop. */
function checkEdits({ values }: CheckedExport): void {
  const rows = values.filter(({ channel, type }) => channel === TEXT_CHANNEL && type === OUR_TYPE);
  const edits = new Map(rows.map(({ version, data }) => [version, parseEdit(data)]));
  const pieces = z.array(z.union([z.string(), z.tuple([z.int(), z.int()])]));
  for (const edit of edits.values()) {
    const follows = edit.base && edit.depth === 1 + (edits.get(edit.base)?.depth ?? 0);
    if (!follows || !pieces.safeParse(edit.pieces).success) throw new Error("An edit of its text is malformed.");
  }
}

/** Checks an export, or the text of a file that holds one. */
export function checkExport(given: unknown): CheckedExport {
  try {
    const data: unknown = typeof given === "string" ? JSON.parse(given.trim()) : given;
    if (!isRecord(data) || data.kind !== KIND) throw new Error(`It has no "kind": "${KIND}".`);
    if (Number(data.format) > FORMAT) throw newerFormat("The export", Number(data.format));
    const parsed = exportSchema().safeParse(data);
    if (!parsed.success)
      throw new Error(z.prettifyError(new z.ZodError(parsed.error.issues.slice(0, 1))).replace(/^✖ |\n +→/g, ""));
    checkLinks(parsed.data);
    checkContents(parsed.data);
    checkEdits(parsed.data);
    return parsed.data;
  } catch (cause) {
    if (cause instanceof KeelsonError) throw cause;
    throw new KeelsonError(
      "INVALID_EXPORT",
      `This is not an intact thread export, so nothing was imported. ${messageOf(cause)}`,
      { cause },
    );
  }
}

export function* importThread({ thread, checkpoints, values, writes, inbox }: CheckedExport): Work {
  yield* insertThread(thread.id, thread, Date.parse(thread.createdAt));
  yield* insertCheckpoints(thread.id, checkpoints);
  yield* insertValues(thread.id, values.map(toBytes));
  yield* insertWrites(thread.id, writes.map(toBytes));
  yield* insertInboxRows(thread.id, inbox);
  yield* resetHead(thread.id, thread.checkpointId ?? null);
}
