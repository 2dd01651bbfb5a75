import { fork } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { sqliteCheckpointer } from "keelson/sqlite";
import { describe, expect, it, onTestFinished } from "vitest";
import { obedientAgent, on, say, texts } from "../../test/agents.ts";
import { newFile, open, tempFolder } from "../../test/places.ts";

const withCode = (code) => expect.objectContaining({ code });

const FROM_PYTHON = `
  CREATE TABLE checkpoints (thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, type, checkpoint, metadata);
  INSERT INTO checkpoints VALUES ('t', '', '1', NULL, 'msgpack', x'80', '{}')`;

function execute(path, sql) {
  new Sqlite(path).exec(sql).close();
  return path;
}

async function fileWithThread() {
  const path = newFile();
  const checkpointer = sqliteCheckpointer(path);
  await obedientAgent(checkpointer).agent.invoke(say("hello"), on("t"));
  await checkpointer.close();
  return path;
}

describe("the SQLite file", () => {
  it("is made with its folders, private to its owner", async () => {
    const path = join(tempFolder(), "a", "b", "threads.db");
    await (await open(path)).threads.create();
    for (const file of [path, `${path}-wal`, `${path}-shm`]) expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(statSync(dirname(path)).mode & 0o777).toBe(0o700);
  });

  it("is made and written by several processes at once", async () => {
    const start = () =>
      fork(new URL("../../test/writer-process.ts", import.meta.url), { execArgv: ["--import", "tsx"] });
    const writers = [start(), start(), start()];
    onTestFinished(() => writers.forEach((writer) => void writer.kill()));
    const replies = () => Promise.all(writers.map((writer) => once(writer, "message")));
    const failed = Promise.race(writers.map((writer) => once(writer, "exit")));
    await replies();
    for (let round = 0; round < 15; round++) {
      const path = newFile();
      for (const writer of writers) writer.send(path);
      expect(await Promise.race([replies(), failed])).toEqual(writers.map(() => ["written", undefined]));
      expect(await (await open(path)).sql.read("SELECT 1 FROM checkpoints")).toHaveLength(30);
    }
  });

  it("waits for another connection's lock without blocking the event loop", async () => {
    const path = newFile();
    const { store } = await open(path);
    const other = new Sqlite(path).exec("BEGIN IMMEDIATE");
    const writes = [1, 2, 3].map((n) => store.put(["a"], "key", { n }));
    await sleep(100);
    other.close();
    await Promise.all(writes);
    expect((await store.get(["a"], "key")).value).toEqual({ n: 3 });
  });

  it("is left untouched if it is foreign, newer or damaged", async () => {
    const text = newFile();
    writeFileSync(text, "These are my notes, and not a database.\n");
    const cut = await fileWithThread();
    truncateSync(cut, 9000);
    const files = [
      [text, "FOREIGN_DATABASE"],
      [execute(newFile(), "CREATE TABLE customers (name)"), "FOREIGN_DATABASE"],
      [execute(newFile(), "CREATE TABLE checkpoints (race, km)"), "FOREIGN_DATABASE"],
      [execute(newFile(), FROM_PYTHON), "FOREIGN_DATABASE"],
      [execute(await fileWithThread(), "PRAGMA user_version = 99"), "NEWER_FORMAT"],
      [cut, "DATABASE_CORRUPT"],
    ];
    for (const [path, code] of files) {
      const before = readFileSync(path);
      expect(() => sqliteCheckpointer(path)).toThrow(withCode(code));
      expect(readFileSync(path).equals(before)).toBe(true);
    }
    for (const path of [tempFolder(), join(text, "threads.db")]) {
      expect(() => sqliteCheckpointer(path)).toThrow(withCode("DATABASE_UNAVAILABLE"));
    }
  });

  it("can be read but not written when it is read-only", async () => {
    const path = await fileWithThread();
    chmodSync(dirname(path), 0o777);
    chmodSync(path, 0o444);
    // Permissions do not bind root.
    const root = process.geteuid() === 0;
    if (root) process.seteuid("nobody");
    let checkpointer;
    try {
      checkpointer = sqliteCheckpointer(path);
    } finally {
      if (root) process.seteuid(0);
    }
    await expect(obedientAgent(checkpointer).agent.invoke(say("more"), on("t"))).rejects.toThrow(
      withCode("DATABASE_READ_ONLY"),
    );
    expect(texts(await checkpointer.threads.read("t"))).toEqual(["hello", "re: hello"]);
    await checkpointer.close();
  });

  it("stops a run when the disk is full, and goes on once there is room", async () => {
    const checkpointer = await open(await fileWithThread());
    const { agent, log } = obedientAgent(checkpointer);
    const [{ page_count }] = await checkpointer.sql.read("PRAGMA page_count");
    await checkpointer.sql.write([`PRAGMA max_page_count = ${page_count + 10}`]);
    await expect(agent.invoke(say("work a, write big 500000, work b"), on("t"))).rejects.toThrow(withCode("DISK_FULL"));
    expect(log).toEqual(["work a"]);
    await checkpointer.sql.write(["PRAGMA max_page_count = 100000"]);
    expect((await agent.invoke(null, on("t"))).files["/big"].content).toHaveLength(500_000);
    expect(log).toEqual(["work a", "work b"]);
  });

  it("shrinks when it is vacuumed", async () => {
    const path = newFile();
    const checkpointer = await open(path);
    await obedientAgent(checkpointer).agent.invoke(say("write big 2000000"), on("t"));
    const size = () => checkpointer.vacuum().then(() => statSync(path).size + statSync(`${path}-wal`).size);
    const full = await size();
    await checkpointer.threads.delete("t");
    expect(await size()).toBeLessThan(full - 1_900_000);
  });

  it("needs a path, and options that exist", () => {
    expect(() => sqliteCheckpointer(undefined)).toThrow(withCode("INVALID_OPTION"));
    expect(() => sqliteCheckpointer(":memory:", { leaseMS: 1 })).toThrow('Did you mean "leaseMs"');
    for (const options of [{ leaseMs: 5 }, { ifBusy: "reject" }, { fsync: true }]) {
      expect(() => sqliteCheckpointer(":memory:", options)).toThrow(withCode("INVALID_OPTION"));
    }
  });
});
