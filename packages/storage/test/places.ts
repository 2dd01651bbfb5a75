import { join } from "node:path";
import { onTestFinished } from "vitest";
import { tempFolder } from "../../common/test/temp-folder.ts";
import { obedientAgent } from "./agents.ts";
import { openAt } from "./open-at.ts";

export { tempFolder } from "../../common/test/temp-folder.ts";

/** Makes a new, empty database, and says where it is. */
export type NewPlace = () => string;

export const newFile: NewPlace = () => join(tempFolder(), "threads.db");

/** Opens a checkpointer for the length of the test. Two on one place share no more than two processes do. */
export async function open(place: string, options = {}) {
  const checkpointer = await openAt(place, options);
  onTestFinished(() => checkpointer.close());
  return checkpointer;
}

/** A new database with an agent on it. `reopen` gives the agent of another process. */
export async function setUp(newPlace: NewPlace, options) {
  const place = newPlace();
  const checkpointer = await open(place);
  const reopen = async () => obedientAgent(await open(place), options);
  return { checkpointer, threads: checkpointer.threads, reopen, ...obedientAgent(checkpointer, options) };
}
