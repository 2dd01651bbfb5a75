import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LocalShellBackend } from "keelson";
import { expect, onTestFinished, test, vi } from "vitest";

function shell(options = {}) {
  const rootDir = mkdtempSync(join(tmpdir(), "keelson-shell-"));
  const backend = new LocalShellBackend({ rootDir, ...options });
  onTestFinished(() => backend.close().then(() => rmSync(rootDir, { recursive: true })));
  return backend;
}

const printed = (command) => vi.waitUntil(() => command.read(), { timeout: 30_000 });

test("a started command outlives the time limit, and each read gives what is new, in whole characters", async () => {
  const backend = shell({ timeout: 0.001 });
  const command = await backend.start(
    String.raw`printf 'a\xe4'; until [ -e go ]; do sleep 0.02; done; printf '\xb8\x80'; exit 3`,
  );
  expect([await printed(command), command.exitCode]).toEqual(["a", undefined]);
  await backend.write("/go", "");
  await command.ended;
  expect([command.read(), command.read(), command.exitCode]).toEqual(["一", "", 3]);
});

test("close ends a started command and what it started", async () => {
  const backend = shell();
  const command = await backend.start("echo $$; sleep 600 & wait");
  const pid = Number(await printed(command));
  await backend.close();
  expect([command.exitCode, command.read()]).toEqual([null, ""]);
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});

test("unread output is capped, and a command that cannot start says why", async () => {
  const backend = shell({ maxOutputBytes: 100 });
  const [long, wrong] = [await backend.start("seq 100000"), await backend.start("echo \0")];
  await Promise.all([long.ended, wrong.ended]);
  expect(long.read()).toMatch(/^1\n.{0,70}bytes left out.{0,60}100000\n$/s);
  expect([wrong.read(), wrong.exitCode]).toEqual([expect.stringContaining("NUL"), null]);
});
