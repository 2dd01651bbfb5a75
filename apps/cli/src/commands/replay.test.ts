import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { keelson, LIBRARY, model, sandbox } from "../../test/sandbox.ts";

const OWN_AGENT = join(import.meta.dirname, "../../test/own-agent.ts");

async function edited() {
  const box = sandbox({ "AGENTS.md": "Be kind." });
  const write = toolCall("write_file", { file_path: "/out.txt", content: "made" });
  const endpoint = await model(({ turn }) => (turn === 0 ? [write] : "Written \u001b[2J."));
  await keelson(["run", "Write it", "--thread", "t", "--yes", ...endpoint.flags]);
  box.write("out.txt", "changed since");
  return { ...box, endpoint };
}

test("threads requests lists the requests, prints one, and gives as JSON what the server was sent", async () => {
  const { endpoint } = await edited();
  const lines = (await keelson(["threads", "requests", "t", "--json"])).lines();
  const plain = ({ messages }) => messages.map(({ role, content }) => [role, content || ""]);
  expect(lines.map(plain)).toEqual(endpoint.requests.map((each) => plain(each.body ?? each)));
  expect((await keelson(["threads", "requests", "t"])).stdout).toMatch(
    /^N +AGENT.*\n1 +agent +1 .* new +→ write_file.*\n2 +agent +3 .* kept/,
  );
  const { stdout } = await keelson(["threads", "requests", "t", "2"]);
  expect(stdout).toMatch(/MemoryMiddleware: added \d+ characters.*Be kind\..*Message 3: tool/s);
  expect(stdout).not.toContain("\u001b");
  expect(await keelson(["threads", "requests", "t", "3"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("2 requests"),
  });
});

test("replay calls no model and changes no file, from an id or an export", async () => {
  const { endpoint, read, write } = await edited();
  expect(await keelson(["replay", "t"])).toMatchObject({
    code: 0,
    stdout: "Replayed 2 requests with no difference.\n",
  });
  write("t.json", `\ufeff${(await keelson(["threads", "export", "t"])).stdout.replace(/\n/g, "\r\n")}`);
  expect((await keelson(["replay", "t.json", "--json"])).lines()).toEqual([
    { type: "replay", same: true, requests: 2 },
  ]);
  expect([endpoint.requests.length, read("out.txt")]).toEqual([2, "changed since"]);
});

test("a difference is shown, can be ignored, and goes on live in a fork", async () => {
  const { endpoint, write, read } = await edited();
  write("AGENTS.md", "Be curt.");
  const { code, stdout } = await keelson(["replay", "t"]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/request 1, in the system prompt.\n.*Be kind.*\n.*Be curt/),
  ]);
  for (const part of ["System", "/Be \\w+/"]) expect((await keelson(["replay", "t", "--ignore", part])).code).toBe(0);
  const live = await keelson(["replay", "t", "--live", "--yes"]);
  expect([live.code, endpoint.requests.length, read("out.txt")]).toEqual([0, 4, "made"]);
  expect((await keelson(["replay", /in thread (\w+)/.exec(live.stdout)[1]])).code).toBe(0);
  expect((await keelson(["threads", "requests", "t", "--json"])).lines()).toHaveLength(2);
});

test("--test writes a recording and a test, and overwrites neither", async () => {
  const { read } = sandbox();
  await keelson(["run", "go", "--thread", "t", "--agent", OWN_AGENT]);
  await keelson(["resume", "t", "--answer", "Oslo"]);
  expect((await keelson(["replay", "t", "--test", "test/city.test.ts", "--ignore", "tools"])).code).toBe(0);
  expect(read("test/city.test.ts")).toMatch(/import agent from "\.\.\/.*own-agent\.ts".*\{ ignore: \["tools"\] \}/s);
  expect((await keelson(["replay", "test/city.recording.json", "--agent", OWN_AGENT])).code).toBe(0);
  expect((await keelson(["replay", "t", "--test", "test/city.test.ts"])).stderr).toContain("already exists");
});

test("a thread of the offline model, with its subagents, becomes a test that runs the command", async () => {
  const { read } = sandbox();
  await keelson(["run", "How do SQLite and Redis recover from a crash?", "--thread", "t", "--dir", LIBRARY]);
  expect(await keelson(["replay", "t", "--test", "crash.test.js"])).toMatchObject({ code: 0 });
  expect(read("crash.test.js")).toContain('["replay", here("./crash.recording.json"), "--dir", here(');
});

test("a thread of the last release says that it has no record", async () => {
  sandbox();
  writeFileSync(
    "old.db",
    gunzipSync(readFileSync(join(import.meta.dirname, "../../../../packages/storage/fixtures/format-1.sqlite.gz"))),
  );
  const [{ id }] = (await keelson(["threads", "list", "--json", "--db", "old.db"])).lines();
  for (const words of [["threads", "requests"], ["replay"]]) {
    expect(await keelson([...words, id, "--db", "old.db"])).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("no record"),
    });
  }
});

test.each([
  [["nothing"], 'no thread "nothing"'],
  [["bad.json"], "bad.json: "],
  [["other.json"], "neither an intact recording"],
  [["other.json", "--ignore", "prompt"], "--ignore takes"],
])("replay %j is refused", async (words, text) => {
  sandbox({ "bad.json": "{", "other.json": '"t"' });
  expect(await keelson(["replay", ...words])).toMatchObject({ code: 2, stderr: expect.stringContaining(text) });
});
