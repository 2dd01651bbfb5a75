import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createDeepAgent, FilesystemBackend } from "keelson";
import { rewindMiddleware } from "keelson/rewind";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { button, open, picture, see, send, tempFolder, violations } from "./stage.ts";

test("undo shows what will change, takes back files and messages, and the thread goes on", async () => {
  const rootDir = tempFolder();
  const writes = ["/a.md", "/b.md"].map((file_path) => toolCall("write_file", { file_path, content: "x" }));
  const model = scriptedModel(["Hello.", writes, "Written.", "Still here."]);
  const middleware = [rewindMiddleware({ folder: tempFolder() })];
  const { page, talk } = await open(
    createDeepAgent({ model, backend: new FilesystemBackend({ rootDir }), middleware }),
  );
  await send(page, "Hi");
  await see(talk, "Hello.");
  await send(page, "Write two files");
  await see(talk, "Written.");
  writeFileSync(join(rootDir, "b.md"), "mine");

  await button(talk, "Undo to before this message").last().click();
  const dialog = page.getByRole("dialog");
  await see(dialog, "/a.md is deleted");
  await see(dialog, "/b.md stays: someone else has changed it");
  await picture(page, "undo");
  expect(await violations(page)).toEqual([]);
  await button(dialog, "Undo").click();
  await talk.getByText("Written.").waitFor({ state: "detached" });
  expect(readdirSync(rootDir)).toEqual(["b.md"]);

  await send(page, "And now?");
  await see(talk, "Still here.");
  expect(await talk.locator(".bubble").allTextContents()).toEqual(["You: Hi", "You: And now?"]);
});
