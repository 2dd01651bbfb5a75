import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FilesystemBackend } from "keelson";
import { rewindMiddleware } from "keelson/rewind";
import { expect, test } from "vitest";
import { gate, say, serve, tempFolder, texts } from "../../test/kit.ts";

test("a rewind is previewed, refuses a changed file and a busy thread, and takes files and messages back", async () => {
  const [rootDir, hold] = [tempFolder(), gate()];
  const middleware = [rewindMiddleware({ folder: tempFolder() })];
  const { client, send, json, thread } = await serve({
    backend: new FilesystemBackend({ rootDir }),
    middleware,
    tools: [hold.tool],
  });
  const id = await thread();
  const path = `/threads/${id}/rewind`;
  const run = (text) => client.runs.wait(id, "agent", { input: say(text) });
  await run("hello");
  const { messages }: any = await run('call write_file {"file_path":"/a","content":"x"}');
  await run('call write_file {"file_path":"/b","content":"x"}');
  writeFileSync(join(rootDir, "b"), "mine");
  const message_id = messages[2].id;

  const held = run("call hold");
  await hold.reached();
  expect((await json("POST", path, {})).code).toBe("THREAD_BUSY");
  hold.open();
  await held;

  expect((await json("POST", path, { message_id, dry_run: true })).files).toEqual([
    { path: "/a", action: "remove" },
    { path: "/b", action: "conflict" },
  ]);
  const refused = [{ message_id }, { message_id: "none" }, { dryRun: true }];
  const statuses = [];
  for (const body of refused) statuses.push((await send("POST", path, body)).status);
  expect([statuses, existsSync(join(rootDir, "a"))]).toEqual([[409, 404, 422], true]);

  await json("POST", path, { message_id, leave: ["/b"] });
  expect(["a", "b"].map((name) => existsSync(join(rootDir, name)))).toEqual([false, true]);
  expect(texts(await run("again"))).toEqual(["hello", "Heard: hello", "again", "Heard: again"]);
});
