// Turns LangGraph's checkpoints and writes into rows, and what was read back into checkpoints.
import { storedForm } from "@keelson/engine";
import type { Checkpoint, CheckpointMetadata, CheckpointTuple } from "@langchain/langgraph";
import {
  type ChannelVersions,
  type CheckpointPendingWrite,
  type PendingWrite,
  WRITES_IDX_MAP,
} from "@langchain/langgraph-checkpoint";
import { revive, toJson } from "./codec.ts";
import { OUR_TYPE, Packed, pack, type Texts } from "./packing.ts";
import { type CheckpointRow, inlineValues, type ValueRow, type WriteRow } from "./rows.ts";

/** The long texts that were taken out of the values, by channel. */
export type ChannelTexts = Map<string, Texts>;

function textsOf(byChannel: ChannelTexts, channel: string): Texts {
  const texts = byChannel.get(channel) ?? new Map();
  byChannel.set(channel, texts);
  return texts;
}

export async function checkpointRows(
  { ns, parent }: Pick<CheckpointRow, "ns" | "parent">,
  checkpoint: Checkpoint,
  metadata: CheckpointMetadata,
  newVersions: ChannelVersions,
): Promise<{ row: CheckpointRow; values: ValueRow[]; texts: ChannelTexts }> {
  const { channel_values, ...skeleton } = checkpoint;
  const texts: ChannelTexts = new Map();
  const values: ValueRow[] = [];
  const carried: [string, unknown][] = [];
  for (const [channel, value] of Object.entries(channel_values)) {
    const version = checkpoint.channel_versions[channel];
    if (channel in newVersions)
      values.push({ ns, channel, version: String(version), ...(await pack(value, textsOf(texts, channel))) });
    // A whole number is SqliteSaver's version, and its value is in no table.
    else if (parent && Number.isInteger(version)) carried.push([channel, value]);
  }
  const inline = carried.length > 0 ? await toJson(storedForm(Object.fromEntries(carried))) : undefined;
  const row = {
    ns,
    id: checkpoint.id,
    parent,
    type: OUR_TYPE,
    checkpoint: JSON.stringify({ ...skeleton, inline }),
    metadata: await toJson(metadata),
  };
  return { row, values, texts };
}

export async function writeRows(
  { ns, id, task, path }: Pick<WriteRow, "ns" | "id" | "task" | "path">,
  writes: PendingWrite[],
): Promise<{ rows: WriteRow[]; texts: ChannelTexts }> {
  const texts: ChannelTexts = new Map();
  const rows = await Promise.all(
    writes.map(async ([channel, value], index): Promise<WriteRow> => {
      const idx = Object.hasOwn(WRITES_IDX_MAP, channel) ? (WRITES_IDX_MAP[channel] as number) : index;
      return { ns, id, task, path, idx, channel, ...(await pack(value, textsOf(texts, channel))) };
    }),
  );
  return { rows, texts };
}

/** `unpack` puts back the long texts, which are stored apart from their rows. */
export async function reviveTuple(
  { checkpoint, pendingWrites = [], ...tuple }: CheckpointTuple,
  unpack: (values: unknown[]) => Promise<unknown[]>,
): Promise<CheckpointTuple> {
  const stored = Object.entries(inlineValues(checkpoint));
  let plain = [...stored.map(([, value]) => value), ...pendingWrites.map(([, , value]) => value)];
  if (plain.some((value) => value instanceof Packed)) {
    plain = await unpack(plain);
  }
  const values = await revive(plain);
  const [metadata] = await revive([tuple.metadata], { marked: false });
  const { inline: _, ...rest } = checkpoint as Checkpoint & { inline?: string };
  return {
    ...tuple,
    metadata: metadata as CheckpointMetadata,
    checkpoint: { ...rest, channel_values: Object.fromEntries(stored.map(([key], at) => [key, values[at]])) },
    pendingWrites: pendingWrites.map(
      ([task, key], at): CheckpointPendingWrite => [task, key, values[stored.length + at]],
    ),
  };
}
