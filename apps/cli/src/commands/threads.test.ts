import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { keelson, model, sandbox } from "../../test/sandbox.ts";

const threads = (...args: string[]) => keelson(["threads", ...args]);

async function twoTurns() {
  const box = sandbox();
  const endpoint = await model(({ turn }) => `Answer ${turn + 1}.`);
  await keelson(["run", "第一个问题", "--thread", "t", ...endpoint.flags]);
  await keelson(["run", "second", "--thread", "t"]);
  return { ...box, ...endpoint };
}

test("list and show print what is stored", async () => {
  await twoTurns();
  expect((await threads("list")).stdout).toMatch(/^ID +STATUS.*\nt +idle .*第一个问题\n$/);
  expect((await threads("list", "--search", "other")).stdout).toBe("");
  expect((await threads("show", "t")).stdout).toContain("> 第一个问题\n\nAnswer 1.\n\n> second\n\nAnswer 2.");
  expect((await threads("show", "t", "--json")).lines()[0].messages[3]).toMatchObject({
    type: "ai",
    content: "Answer 2.",
  });
});

test("a fork at a checkpoint goes on from there, and leaves its source alone", async () => {
  const { requests } = await twoTurns();
  const { checkpointId } = (await threads("history", "t", "--json"))
    .lines()
    .find(({ summary }) => summary === "ai: Answer 1.");
  const id = (await threads("fork", "t", "--at", checkpointId)).stdout.trim();
  await keelson(["run", "instead", "--thread", id]);
  expect(
    requests
      .at(-1)
      ?.messages.slice(1)
      .map(({ content }) => content),
  ).toEqual(["第一个问题", "Answer 1.", "instead"]);
  expect((await threads("show", "t")).stdout).not.toContain("instead");
});

test("export and import move a thread, and overwrite nothing", async () => {
  await twoTurns();
  await threads("export", "t", "--output", "t.json");
  expect((await threads("export", "t", "--output", "t.json")).code).toBe(2);
  expect((await threads("import", "t.json")).code).toBe(1);
  const saved = Buffer.from(`\ufeff${(await threads("export", "t")).stdout}`, "utf16le");
  expect((await keelson(["threads", "import", "-", "--db", "other.db"], saved)).stdout).toBe("t\n");
  expect((await keelson(["--db", "other.db", "threads", "show", "t"])).stdout).toBe(
    (await threads("show", "t")).stdout,
  );
});

test("delete takes all the threads that it is given, or none", async () => {
  await twoTurns();
  expect((await threads("delete", "t", "typo")).code).toBe(2);
  expect((await threads("delete", "t")).stdout).toBe("Deleted t.\n");
  expect((await threads("list", "--json")).stdout).toBe("");
});

test("prune and vacuum keep a waiting approval", async () => {
  const { read } = sandbox();
  const { flags } = await model([
    [toolCall("ls")],
    [toolCall("write_file", { file_path: "/a", content: "x" })],
    "Done.",
  ]);
  await keelson(["run", "go", "--thread", "t", ...flags]);
  expect((await threads("prune", "--older-than", "1")).stdout).toContain("Pruned 0 checkpoints");
  expect((await threads("prune")).stdout).toMatch(/Pruned [1-9]\d* checkpoints from 1 thread/);
  expect((await threads("vacuum")).stdout).toMatch(/MB → .* MB/);
  expect([(await keelson(["resume", "t", "--approve"])).stdout, read("a")]).toEqual(["Done.\n", "x"]);
});
