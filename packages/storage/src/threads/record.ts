// The record of requests, which the engine keeps as pending writes. Each request is stored against the one before it.
import { CARRIED, CHANNEL, type Page } from "@keelson/engine";
import { textOfBytes } from "./codec.ts";
import { query, type Work } from "./database.ts";
import { withoutReferences } from "./packing.ts";
import { SELECT_WRITES, type WriteRow } from "./rows.ts";

function chainsIn({ data }: WriteRow): string[] {
  const { notes }: Page = JSON.parse(withoutReferences(textOfBytes(data)));
  return notes.flatMap((note) => (note.kind === "request" ? note.chain : []));
}

/** The pages of the checkpoints that a prune deletes on which a kept request builds, as writes on `oldest`. */
export function* carriedPages(
  threadId: string,
  kept: ReadonlySet<string | undefined>,
  oldest: string,
): Work<WriteRow[]> {
  const rows = yield* query<WriteRow>(
    `${SELECT_WRITES} AND checkpoint_ns = '' AND channel = ?`,
    threadId,
    CHANNEL.record,
  );
  const needed = new Set(rows.filter(({ id }) => kept.has(id)).flatMap(chainsIn));
  return rows
    .filter((row) => !kept.has(row.id) && chainsIn(row).some((chain) => needed.has(chain)))
    .map((row) => ({ ...row, id: oldest, task: CARRIED + row.task.replace(CARRIED, ""), data: Buffer.from(row.data) }));
}
