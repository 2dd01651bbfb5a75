// Writes the fixtures of the current format: node --import tsx packages/storage/test/make-fixture.ts
// It does not overwrite. A fixture that has been released stands for the files that users have, and is never made again.
import { readFileSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sqliteCheckpointer } from "keelson/sqlite";
import { FORMAT } from "../src/threads/database.ts";
import { mailPlanner, obedientAgent, on, say } from "./agents.ts";
import { paintingServer, TYPED, typedAgent } from "./format-two.ts";

const folder = await mkdtemp(join(tmpdir(), "keelson-fixture-"));
const checkpointer = sqliteCheckpointer(join(folder, "threads.db"));
const { threads } = checkpointer;
const { agent } = obedientAgent(checkpointer);
await threads.create({ id: "whole", owner: "ann", metadata: { project: "party" } });
await agent.invoke(say("plan, write notes 900"), on("whole"));
await agent.compact(on("whole"));
await agent.invoke(say("delegate write draft; work first; send Ann"), on("whole"));
await threads.fork("whole", { id: "pruned" });
await threads.prune({ id: "pruned" });
await mailPlanner(checkpointer).agent.invoke(say("Mail Ann"), on("planned"));
await checkpointer.store.put(["users", "ann"], "likes", { drink: "tea" });

await agent.invoke(say("write notes 3000, edit notes notes other, edit notes other third"), on("edited"));
await threads.fork("edited", { id: "steered" });
await agent.steer("Be brief.", on("steered"));

// A copy that is taken while a tool runs is what a crash at that moment would leave.
let calls = 0;
const work = async () => ++calls === 2 && (await threads.fork("working", { id: "crashed" }));
await obedientAgent(checkpointer, { work }).agent.invoke(say("work first, work second"), on("working"));
await threads.delete("working");

await typedAgent(checkpointer).invoke({ ...say("go"), data: TYPED }, on("typed"));

// Steering whose id a message has already is stored under another.
await agent.invoke({ messages: [{ role: "user", content: "first", id: "taken" }] }, on("renamed"));
await agent.steer("Be brief.", on("renamed"), { id: "taken" });
await agent.invoke(say("second"), on("renamed"));

const server = await paintingServer(checkpointer);
await server.tell("first", { role: "user", content: "paint" });
await server.ask("/threads", { thread_id: "served" });
const serve = (text, more) =>
  server.ask("/threads/served/runs/wait", { assistant_id: "agent", input: say(text), ...more });
await serve("one");
const { checkpointId } = await threads.get("served");
await serve("two");
await serve("refuse", { checkpoint_id: checkpointId });
await server.close();

const exported = {};
for (const id of ["whole", "edited", "steered", "crashed", "typed"]) exported[id] = await threads.export(id);
await checkpointer.vacuum();
await checkpointer.close();

const save = (name, data) =>
  writeFileSync(new URL(`../fixtures/${name}.gz`, import.meta.url), gzipSync(data), { flag: "wx" });
save(`exports-${FORMAT}.json`, JSON.stringify(exported));
save(`format-${FORMAT}.sqlite`, readFileSync(join(folder, "threads.db")));
await rm(folder, { recursive: true });
