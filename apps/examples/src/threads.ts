import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDeepAgent } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel } from "keelson/testing";

const folder = mkdtempSync(join(tmpdir(), "keelson-example-"));
process.chdir(folder);

// #region open
const model = scriptedModel(["By train.", "Booked.", "By bus."]);
const checkpointer = sqliteCheckpointer(".keelson/threads.db");
const agent = createDeepAgent({ model, checkpointer, store: checkpointer.store });

const trip = { configurable: { thread_id: "trip" } };
await agent.invoke({ messages: "Plan a trip to Vienna" }, trip);
// #endregion

// #region operations
const { threads } = checkpointer;
const [planned] = (await threads.list({ search: "vienna" })).threads;

await agent.invoke({ messages: "Book it" }, trip);

// The fork starts before the booking.
const fork = await threads.fork("trip", { checkpointId: planned?.checkpointId });
await agent.invoke({ messages: "Make it cheaper" }, { configurable: { thread_id: fork.id } });

writeFileSync("trip.json", JSON.stringify(await threads.export("trip")));
await threads.delete("trip");
await threads.import(readFileSync("trip.json", "utf8"));
// #endregion

await threads.prune({ keep: 1 });
await checkpointer.vacuum();

const said = async (id: string): Promise<string[]> => (await threads.read(id)).messages.map(({ text }) => text);
assert.deepEqual((await said("trip")).slice(2), ["Book it", "Booked."]);
assert.deepEqual((await said(fork.id)).slice(2), ["Make it cheaper", "By bus."]);

await checkpointer.close();
process.chdir(tmpdir());
rmSync(folder, { recursive: true });
