import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { postgresCheckpointer } from "keelson/postgres";
import { afterAll, describe, expect, it } from "vitest";
import { approve, obedientAgent, on, plain, say, texts } from "../../test/agents.ts";
import { deepagentsFile } from "../../test/deepagents-file.ts";
import { faultSuite } from "../../test/fault/suite.ts";
import { openAt } from "../../test/open-at.ts";
import { newFile, open } from "../../test/places.ts";
import { startPostgres } from "../../test/postgres-server.ts";
import { SUITES } from "../../test/suites.ts";
import { validationSuite } from "../../test/validation.ts";

const server = await startPostgres();
afterAll(() => server.stop());

let schemas = 0;
const newSchema = () => `${server.url}#test_${schemas++}`;

validationSuite(() => openAt(newSchema()));
for (const suite of [...SUITES, faultSuite]) suite(newSchema);

describe("PostgreSQL", () => {
  it("takes a pruned, waiting thread from SQLite, and gives it back", async () => {
    const [sqlite, postgres] = [await open(newFile()), await open(newSchema())];
    await obedientAgent(sqlite).agent.invoke(say("plan+write a\0b 900, delegate work first; send Ann"), on("t"));
    await sqlite.threads.prune();
    expect(await postgres.threads.import(JSON.stringify(await sqlite.threads.export("t")))).toMatchObject({
      status: "waiting",
    });
    const { agent, log } = obedientAgent(postgres);
    const state = plain(await agent.invoke(approve(), on("t")));
    expect(log).toEqual(["send Ann"]);
    await sqlite.threads.import(await postgres.threads.export("t"), { id: "back" });
    expect(plain((await obedientAgent(sqlite).agent.getState(on("back"))).values)).toEqual(state);
  });

  it("takes a thread that deepagents wrote in SQLite", async () => {
    const [sqlite, postgres] = [await open(await deepagentsFile()), await open(newSchema())];
    await postgres.threads.import(await sqlite.threads.export("old"));
    const goOn = (saver) => obedientAgent(saver).agent.invoke(say("hello"), on("old"));
    const [here, there] = [await goOn(sqlite), await goOn(postgres)];
    expect([texts(there), there.files, there.todos]).toEqual([texts(here), here.files, here.todos]);
    expect(there.todos).toHaveLength(2);
  });

  it("adopts the threads of PostgresSaver", async () => {
    const place = newSchema();
    const stock = PostgresSaver.fromConnString(server.url, { schema: place.split("#")[1] });
    await stock.setup();
    await obedientAgent(stock).agent.invoke(say("plan, write a, send Ann"), on("t"));
    await stock.end();
    const checkpointer = await open(place);
    expect((await checkpointer.threads.list()).threads).toMatchObject([
      { title: "plan, write a, send Ann", status: "waiting" },
    ]);
    await checkpointer.threads.prune();
    expect(Object.keys((await obedientAgent(checkpointer).agent.invoke(approve(), on("t"))).files)).toEqual(["/a"]);
  });

  it("carries a run through a restart of the server", async () => {
    const { agent, log } = obedientAgent(await open(newSchema()), { work: () => server.restart() });
    expect(texts(await agent.invoke(say("work x"), on("t"))).at(-1)).toBe("re: work x");
    expect(log).toEqual(["work x"]);
  });

  it("refuses a newer format", async () => {
    const place = newSchema();
    await (await open(place)).sql.write(["UPDATE keelson_format SET format = 99"]);
    await expect(open(place)).rejects.toMatchObject({ code: "NEWER_FORMAT" });
  });

  it("refuses a schema whose checkpoints are another program's, and adds nothing to it", async () => {
    const { sql } = await open(newSchema());
    await sql.write(["CREATE SCHEMA race"], ["CREATE TABLE race.checkpoints (km INT)"]);
    const stock = PostgresSaver.fromConnString(server.url, { schema: "python" });
    await stock.setup();
    await obedientAgent(stock).agent.invoke(say("hello"), on("t"));
    await stock.end();
    await sql.write(["UPDATE python.checkpoint_writes SET type = 'msgpack'"]);

    const tables = () => sql.read("SELECT tablename FROM pg_tables WHERE schemaname IN ('race', 'python') ORDER BY 1");
    const before = await tables();
    for (const schema of ["race", "python"]) {
      await expect(open(`${server.url}#${schema}`)).rejects.toMatchObject({ code: "FOREIGN_DATABASE" });
    }
    expect(await tables()).toEqual(before);
  });

  it("explains a bad URL without repeating its password", async () => {
    const wrong = await postgresCheckpointer(server.url.replace("postgres@", "nobody:hunter2@")).catch(
      (error) => error,
    );
    expect(wrong).toMatchObject({ code: "DATABASE_UNAVAILABLE", message: expect.not.stringContaining("hunter2") });
    await expect(postgresCheckpointer("threads.db")).rejects.toMatchObject({ code: "INVALID_OPTION" });
    await expect(postgresCheckpointer(server.url, { schema: 'a"b' })).rejects.toMatchObject({ code: "INVALID_OPTION" });
  });
});
