import { DeltaValue } from "@langchain/langgraph";
import { z } from "zod/v4";

/** A snapshot stores a delta key whole, so one is taken only when LangGraph insists. */
export const RARE_SNAPSHOTS = 1_000_000;

const latest = <T>(current: T, writes: T[]): T => (writes.length > 0 ? (writes.at(-1) as T) : current);

/** A state key where the last write wins. It is stored when it changes, and not with every checkpoint. */
export function storedOnChange<T>(initial?: () => T): DeltaValue<T, T> {
  const schema = initial ? z.custom<T>().default(initial as never) : z.custom<T>().optional();
  return new DeltaValue(schema as never, { reducer: latest<T>, snapshotFrequency: RARE_SNAPSHOTS });
}
