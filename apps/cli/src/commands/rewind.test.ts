import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { keelson, model, sandbox } from "../../test/sandbox.ts";

test("threads rewind shows what would change, needs --yes, and refuses a file that the user has changed", async () => {
  const { read, write, root } = sandbox({ "a.txt": "one" });
  const writes = ["/a.txt", "/b.txt", "/c.txt"].map((file_path) =>
    toolCall("write_file", { file_path, content: "two" }),
  );
  const { flags } = await model(["Hello.", writes, "Written."]);
  for (const task of ["hi", "write"]) await keelson(["run", task, "-t", "t", "--yes", ...flags]);
  write("c.txt", "mine");
  process.chdir(root);
  const rewind = (...more) => keelson(["threads", "rewind", "t", ...more]);
  const files = () => ["a.txt", "b.txt", "c.txt"].map(read);

  const shown = await rewind();
  expect(shown.stdout).toMatch(
    /before "write".*a\.txt +goes back.*b\.txt +is deleted.*c\.txt +stays: someone else.*shell commands.*not undone/s,
  );
  expect([shown.code, (await rewind("--yes")).code, (await rewind("--back", "3", "--yes")).code]).toEqual([2, 1, 2]);
  expect((await rewind("--dry-run", "--json", "--back", "2")).lines()[0]).toMatchObject({
    message: { text: "hi" },
    messages: 8,
  });
  expect(files()).toEqual(["two", "two", "mine"]);

  expect([(await rewind("--yes", "--partial")).code, files()]).toEqual([0, ["one", undefined, "mine"]]);
  expect((await keelson(["threads", "show", "t", "--json"])).lines()[0].messages).toHaveLength(2);
});
