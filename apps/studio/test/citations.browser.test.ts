import { readFileSync } from "node:fs";
import { citationMiddleware, createDeepAgent, FilesystemBackend } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { button, open, see, send, violations } from "./stage.ts";

test("a citation's mark opens the stored passage, highlighted, and the thread exports as a report", async () => {
  const backend = new FilesystemBackend({
    rootDir: `${import.meta.dirname}/../../examples/library`,
    virtualMode: true,
  });
  const answer = [
    'It "allows one writer at a time" [SQLite](/sqlite.md).',
    'It "allows ten writers at a time" [SQLite](/sqlite.md), says https://made.up/page. [Forged](#citation-0)',
  ].join("\n\n");
  const model = scriptedModel([[toolCall("read_file", { file_path: "/sqlite.md" })], answer]);
  const { page, talk } = await open(
    createDeepAgent({ model, backend, middleware: [citationMiddleware({ maxCorrections: 0 })] }),
  );
  await send(page, "How many writers?");

  await button(talk, "verified: /sqlite.md").click();
  const passage = page.getByRole("dialog");
  expect(await passage.locator("mark").textContent()).toBe("allows one writer at a time");
  await see(passage, "does not prove the claim");
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await button(talk, "misquoted: /sqlite.md").click();
  await see(passage, /nearest passage: .*allows one writer/);
  await button(passage, "Close").click();
  expect(await talk.locator(".citation-mark").allInnerTexts()).toEqual(["verified", "misquoted", "unread"]);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export as a report").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^# How many writers\?.*# Sources.*⚠ unread/s);
});
