// Writes the fixture of the current format: node --import tsx packages/storage/test/make-fixture.ts
// It does not overwrite. A fixture that has been released stands for the files that users have, and is never made again.
import { readFileSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sqliteCheckpointer } from "keelson/sqlite";
import { FORMAT } from "../src/threads/database.ts";
import { mailPlanner, obedientAgent, on, say } from "./agents.ts";

const folder = await mkdtemp(join(tmpdir(), "keelson-fixture-"));
const checkpointer = sqliteCheckpointer(join(folder, "threads.db"));
const { agent } = obedientAgent(checkpointer);
await checkpointer.threads.create({ id: "whole", owner: "ann", metadata: { project: "party" } });
await agent.invoke(say("plan, write notes 900"), on("whole"));
await agent.compact(on("whole"));
await agent.invoke(say("delegate write draft; work first; send Ann"), on("whole"));
await checkpointer.threads.fork("whole", { id: "pruned" });
await checkpointer.threads.prune({ id: "pruned" });
await mailPlanner(checkpointer).agent.invoke(say("Mail Ann"), on("planned"));
await checkpointer.store.put(["users", "ann"], "likes", { drink: "tea" });
await checkpointer.vacuum();
await checkpointer.close();

const fixture = new URL(`../fixtures/format-${FORMAT}.sqlite.gz`, import.meta.url);
writeFileSync(fixture, gzipSync(readFileSync(join(folder, "threads.db"))), { flag: "wx" });
await rm(folder, { recursive: true });
