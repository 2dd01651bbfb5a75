import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openAt } from "./open-at.ts";

/** Makes a new, empty database, and says where it is. */
export type NewPlace = () => string;

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "keelson-storage-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const newFile: NewPlace = () => join(tempFolder(), "threads.db");

/** Opens a checkpointer for the length of the test. Two on one place share no more than two processes do. */
export async function open(place: string, options = {}) {
  const checkpointer = await openAt(place, options);
  onTestFinished(() => checkpointer.close());
  return checkpointer;
}
