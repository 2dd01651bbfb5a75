import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { describe, expect, it } from "vitest";
import { approve, obedientAgent, on, say, stateOf, texts } from "./agents.ts";
import { type NewPlace, open } from "./places.ts";

/** Threads that a release of this format exported, by id. `make-fixture.ts` says what they hold. */
const exportsOf = (format) =>
  JSON.parse(gunzipSync(readFileSync(new URL(`../fixtures/exports-${format}.json.gz`, import.meta.url))).toString());

/** The stamp, read without opening a checkpointer, which would migrate. */
async function formatAt(place) {
  const [url, schema] = place.split("#");
  if (!schema) {
    const file = new Sqlite(place);
    const format = file.pragma("user_version", { simple: true });
    file.close();
    return format;
  }
  const pool = new pg.Pool({ connectionString: url });
  return (await pool.query(`SELECT format FROM ${schema}.keelson_format`).finally(() => pool.end())).rows[0].format;
}

export function migrationSuite(newPlace: NewPlace) {
  /** A database as a server of format 1 left it, with two steering messages in its queue. */
  async function formatOne() {
    const place = newPlace();
    const old = await open(place);
    for (const exported of Object.values(exportsOf(1))) await old.threads.import(exported);
    await old.sql.write(
      ["DROP TABLE keelson_inbox"],
      ["CREATE TABLE keelson_steering (seq INTEGER PRIMARY KEY, thread_id TEXT NOT NULL, message TEXT NOT NULL)"],
      [
        "INSERT INTO keelson_steering VALUES (10, 'edited', ?), (9, 'edited', ?)",
        ['"two"', JSON.stringify('"one"\n一')],
      ],
      [old.sql.dialect === "sqlite" ? "PRAGMA user_version = 1" : "UPDATE keelson_format SET format = 1"],
    );
    await old.close();
    return place;
  }

  async function expectWhole(checkpointer, queued = ['"one"\n一', "two"]) {
    const { agent, log } = obedientAgent(checkpointer);
    const { files } = await agent.invoke(approve(), on("whole"));
    expect(files["/draft"].content).toBe("draft");
    const resumed = await agent.invoke(null, on("crashed"));
    expect(texts(resumed).slice(2, 5)).toEqual(["work first: done", "", expect.stringContaining("unknown")]);
    expect(log).toEqual(["send Ann"]);

    expect(texts(await agent.invoke(say("hello"), on("steered"))).slice(-3, -1)).toEqual(["Be brief.", "hello"]);
    const edited = await agent.invoke(say("hello"), on("edited"));
    expect(texts(edited).slice(8, -2)).toEqual(queued);
    expect(edited.files["/notes"].content).toBe("third".padEnd(3000, "."));
  }

  it.each([1, 2])("imports the exports of format %i, and their threads go on", async (format) => {
    const checkpointer = await open(newPlace());
    for (const exported of Object.values(exportsOf(format))) await checkpointer.threads.import(exported);
    await expectWhole(checkpointer, []);
  });

  describe("format 1", () => {
    it("is migrated once by processes that open it together, and its threads go on", async () => {
      const place = await formatOne();
      const [checkpointer] = await Promise.all([open(place), open(place), open(place)]);
      expect(await formatAt(place)).toBe(2);
      await expectWhole(checkpointer);
    });

    it.each(["DELETE FROM keelson_steering", "(user_version|SET format) = 2"])(
      "loses nothing to a kill after %s",
      async (pattern) => {
        const place = await formatOne();
        const script = fileURLToPath(new URL("migrating-process.ts", import.meta.url));
        const child = spawn(process.execPath, ["--import", "tsx", script, place, pattern], { stdio: "inherit" });
        expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
        expect(await formatAt(place)).toBe(1);
        await expectWhole(await open(place));
      },
      60_000,
    );

    it("opens a thread in which a BigInt had taken the place of a result", async () => {
      const checkpointer = await open(newPlace());
      const exported = exportsOf(1).edited;
      await checkpointer.threads.import(exported);
      const result = exported.writes.findLast(
        ({ channel, data }) => channel === "messages" && /ToolMessage/.test(data),
      );
      const [table, column] =
        checkpointer.sql.dialect === "sqlite" ? ["writes", "value"] : ["checkpoint_writes", "blob"];
      const note = Buffer.from("[unable to serialize, circular reference is too complex to analyze]");
      const sql = `UPDATE ${table} SET ${column} = ? WHERE task_id = ? AND channel = 'messages'`;
      await checkpointer.sql.write([sql, [note, result.task]]);

      const { agent } = obedientAgent(checkpointer);
      const types = async (id) => (await stateOf(agent, id)).messages.map(({ type }) => type).join(" ");
      expect(await types("edited")).toBe("human ai tool ai tool ai ai");
      await agent.invoke(say("hello"), on("edited"));
      await checkpointer.threads.import(await checkpointer.threads.export("edited"), { id: "copy" });
      expect(await types("copy")).toBe("human ai tool ai tool ai tool ai human ai");
    });
  });
}
