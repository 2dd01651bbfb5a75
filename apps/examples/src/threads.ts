import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDeepAgent } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel } from "keelson/testing";

const folder = mkdtempSync(join(tmpdir(), "keelson-example-"));
process.chdir(folder);
const model = scriptedModel(["Three days by train.", "Booked.", "Then take the night train."]);

// #region open
const checkpointer = sqliteCheckpointer(".keelson/threads.db");
const agent = createDeepAgent({ model, checkpointer, store: checkpointer.store });

const trip = { configurable: { thread_id: "trip" } };
await agent.invoke({ messages: "Plan a trip to Vienna" }, trip);
// #endregion

// #region operations
const { threads } = checkpointer;
const page = await threads.list({ search: "vienna", status: "idle", limit: 20 });
const planned = page.threads[0]?.checkpointId;

await agent.invoke({ messages: "Book it" }, trip);

// Try something else from before the booking.
const fork = await threads.fork("trip", { checkpointId: planned, title: "Vienna, cheaper" });
await agent.invoke({ messages: "Make it cheaper" }, { configurable: { thread_id: fork.id } });

writeFileSync("trip.json", JSON.stringify(await threads.export("trip")));
await threads.delete("trip");
await threads.import(readFileSync("trip.json", "utf8"));

await threads.prune({ keep: 1 });
await checkpointer.vacuum();
// #endregion

const said = async (id: string): Promise<string[]> => (await threads.read(id)).messages.map(({ text }) => text);
assert.deepEqual((await said("trip")).slice(2), ["Book it", "Booked."]);
assert.deepEqual((await said(fork.id)).slice(2), ["Make it cheaper", "Then take the night train."]);

await checkpointer.close();
process.chdir(tmpdir());
rmSync(folder, { recursive: true });
