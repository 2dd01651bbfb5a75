import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { toolCall } from "keelson/testing";
import { expect, test, vi } from "vitest";
import { guardedServer } from "../../../../packages/integrations/test/oauth-server.ts";
import { keelson, model, ownServer, sandbox } from "../../test/sandbox.ts";

test("mcp login needs trust, signs in, and leaves no token in the output or the database", async () => {
  const server = await guardedServer();
  const { home } = sandbox({ "keelson.config.json": JSON.stringify({ mcpServers: { notes: { url: server.url } } }) });
  ownServer(server.url);
  expect((await keelson(["mcp", "login", "note"])).stderr).toContain('Did you mean "notes"?');
  expect([(await keelson(["mcp", "login", "notes"])).code, server.clients.size]).toEqual([2, 0]);
  await keelson(["trust"]);
  const { flags, requests } = await model(["No tools.", [toolCall("notes__whoami")], "Done."]);
  expect((await keelson(["run", "go", ...flags])).stderr).toContain("run: keelson mcp login notes");

  const signingIn = keelson(["mcp", "login", "notes", "--no-open"]);
  const printed = () =>
    vi
      .mocked(process.stdout.write)
      .mock.calls.join()
      .match(/http:\S+/)?.[0];
  const page = await vi.waitUntil(printed, { timeout: 30_000 });
  ownServer(new URL(page).searchParams.get("redirect_uri"));
  await fetch(page);
  expect((await signingIn).stdout).toContain('Signed in to "notes"');

  const { stdout, stderr } = await keelson(["run", "go", "--yes", "--json", ...flags]);
  expect(requests.at(-1).results).toEqual(["You sent Bearer [hidden]"]);
  const stored = stdout + stderr + readFileSync(join(home, "threads.db"), "latin1");
  expect([...server.access, ...server.refresh].map((token: string) => stored.includes(token))).toEqual([false, false]);
  await keelson(["mcp", "logout", "notes"]);
  expect(readdirSync(join(home, "logins"))).toEqual([]);
});
