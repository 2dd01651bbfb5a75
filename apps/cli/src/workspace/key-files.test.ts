import { symlinkSync } from "node:fs";
import { createServer } from "keelson/server";
import { sqliteCheckpointer } from "keelson/sqlite";
import { toolCall } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { keelson, model, sandbox } from "../../test/sandbox.ts";
import { loadSettings } from "../settings/settings.ts";
import { openWorkspace } from "./workspace.ts";

const FILES = {
  ".env": "SECRET=1",
  "web/.env.local": "SECRET=2",
  "home/logins/a.json": "SECRET",
  "keelson.config.json": '{ "mcpServers": { "a": { "command": "a", "env": { "SECRET": "3" }, "disabled": true } } }',
  ".env.example": "SECRET=",
  "py/.env/lib.py": "SECRET = None",
};

test("the file tools reach no key file, the database or a link to one, and reach all else", async () => {
  const { dir, read } = sandbox(FILES);
  process.env.KEELSON_HOME = `${dir}/home`;
  symlinkSync(".env", "link");
  const refused = [
    ...[
      "/.env",
      "/web/../.env",
      `${dir}/.env`,
      "/link",
      "/t.db",
      "/t.db-wal",
      "/home/logins/a.json",
      "/keelson.config.json",
    ].map((file_path) => toolCall("read_file", { file_path })),
    toolCall("grep", { pattern: "SECRET", path: "/.env" }),
    toolCall("write_file", { file_path: "/home/trusted/x", content: "" }),
    toolCall("edit_file", { file_path: "/.env", old_string: "1", new_string: "2" }),
    toolCall("delete", { file_path: "/web" }),
  ];
  const searches = [
    toolCall("grep", { pattern: "SECRET", output_mode: "files_with_matches" }),
    toolCall("ls", { path: "/web" }),
  ];
  const { flags, requests } = await model([[...searches, ...refused], "Done."]);
  await keelson(["run", "go", "--yes", "--db", "t.db", ...flags]);
  const [found, listed, ...rest] = requests[1].results;
  expect([found, listed.includes(".env"), read(".env"), read("web/.env.local")]).toEqual([
    "/.env.example\n/py/.env/lib.py",
    false,
    "SECRET=1",
    "SECRET=2",
  ]);
  expect(rest).toEqual(refused.map(() => expect.stringContaining("is kept from the file tools")));
});

test("the file routes keep them too, until a trusted setting says otherwise", async () => {
  const { dir } = sandbox({ ".env": "SECRET=1", "keelson.config.json": '{ "protectKeys": false }' });
  const reach = async () => {
    const checkpointer = sqliteCheckpointer(":memory:");
    const server = createServer({
      agents: { agent: (await openWorkspace(loadSettings(dir, {}), checkpointer)).agent },
      log: () => {},
    });
    onTestFinished(() => server.close().then(() => checkpointer.close()));
    await checkpointer.threads.create({ id: "t" });
    const get = (path) => server.request(`http://localhost/threads/t/files${path}`, { headers: { host: "localhost" } });
    return [(await (await get("")).text()).includes(".env"), (await get("/content?path=/.env")).status];
  };
  expect(await reach()).toEqual([false, 404]);
  await keelson(["trust"]);
  expect(await reach()).toEqual([true, 200]);
});
