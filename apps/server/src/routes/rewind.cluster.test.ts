import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FilesystemBackend } from "keelson";
import { postgresCheckpointer } from "keelson/postgres";
import { rewindMiddleware } from "keelson/rewind";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../../../packages/storage/test/postgres-server.ts";
import { say, serve, tempFolder, texts } from "../../test/kit.ts";
import { APPROVE } from "../../test/team.ts";

const write = (file_path: string, content: string) => `call write_file ${JSON.stringify({ file_path, content })}`;

test("on PostgreSQL, one server rewinds what another did, and the thread goes on", { timeout: 120_000 }, async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const [rootDir, folder] = [tempFolder(), tempFolder()];
  const start = async (name: string) => {
    const checkpointer = await postgresCheckpointer(postgres.url);
    onTestFinished(() => checkpointer.close());
    const [backend, middleware] = [new FilesystemBackend({ rootDir }), [rewindMiddleware({ folder })]];
    const served = await serve({ backend, middleware, interruptOn: { delete: true } }, { checkpointer, name });
    const run = (body: object): Promise<any> =>
      served.client.runs.wait("t", "agent", { ifNotExists: "create", ...body });
    const said = async () => texts((await served.client.threads.getState("t")).values);
    return { ...served, run, said, threads: checkpointer.threads };
  };
  const [one, two] = [await start("one"), await start("two")];
  const disk = () => readdirSync(rootDir).map((name) => name + readFileSync(join(rootDir, name), "utf8"));

  await one.run({ input: say(write("/a", "1")) });
  const before = await one.said();
  const { messages } = await one.run({ input: say(write("/b", "2")) });
  await one.run({ input: say('call delete {"file_path":"/a"}') });
  await one.run({ command: { resume: APPROVE } });
  await one.run({ input: say('call delete {"file_path":"/b"}') });
  expect(disk()).toEqual(["b2"]);

  expect((await two.json("POST", "/threads/t/rewind", { message_id: messages[4].id })).files).toEqual([
    { path: "/a", action: "restore" },
    { path: "/b", action: "remove" },
  ]);
  expect([disk(), await one.said(), await one.json("GET", "/threads/t/approvals")]).toEqual([["a1"], before, []]);
  expect(texts(await one.run({ input: say("again") }))).toEqual([...before, "again", "Heard: again"]);

  for (const _ of ["again", "the first"]) await two.json("POST", "/threads/t/rewind", {});
  expect([disk(), await one.said()]).toEqual([[], []]);

  await two.threads.create({ id: "t:task:0123456789ab" });
  await two.threads.delete("t");
  expect((await one.threads.list()).total).toBe(0);
});
