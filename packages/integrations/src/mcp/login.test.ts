import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { createDeepAgent } from "keelson";
import { mcpLogin, mcpLogout, mcpTools } from "keelson/mcp";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../../../common/test/temp-folder.ts";
import { rejection, resultOf } from "../../test/kit.ts";
import { guardedServer } from "../../test/oauth-server.ts";

async function setUp() {
  const root = tempFolder();
  const server = await guardedServer();
  const place = { url: server.url, logins: join(root, "logins") };
  const connect = async (url = server.url) => {
    const mcp = await mcpTools({ mcpServers: { notes: { url } }, logins: place.logins });
    onTestFinished(mcp.close);
    return mcp.tools;
  };
  return { server, place, connect, login: (more = {}) => mcpLogin({ ...place, open: (page) => fetch(page), ...more }) };
}

test("a login is saved for this user alone, sent to that address alone, refreshed once, and kept out of results", async () => {
  const { server, place, connect, login } = await setUp();
  expect((await rejection(connect())).code).toBe("MCP_LOGIN_NEEDED");
  expect(server.clients.size).toBe(0);
  await login();
  const paths = [place.logins, ...readdirSync(place.logins).map((name) => join(place.logins, name))];
  expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  expect((await rejection(connect(`${server.url}?other`))).code).toBe("MCP_LOGIN_NEEDED");

  const tools = await connect();
  server.access.clear();
  const model = scriptedModel([[toolCall("notes__add", { a: 1, b: 2 }), toolCall("notes__whoami")], "Done."]);
  const { messages } = await createDeepAgent({ model, tools }).invoke({ messages: "go" });
  expect(messages.slice(2, 4).map(({ text }) => text)).toEqual(["3", "You sent Bearer [hidden]"]);
  expect(server.grants).toEqual(["code", "refresh"]);
  expect((await resultOf(await connect(), "notes__add", { a: 2, b: 2 })).text).toBe("4");

  server.access.clear();
  server.refresh.clear();
  expect((await resultOf(tools, "notes__pid")).text).toMatch(/must sign in to it again\.$/);
  await login();
  expect((await resultOf(tools, "notes__add", { a: 2, b: 3 })).text).toBe("5");
  expect([await mcpLogout(place), await mcpLogout(place)]).toEqual([true, false]);
  expect((await rejection(connect())).code).toBe("MCP_LOGIN_NEEDED");
});

test("a refusal, a callback with another state and a wait that ends all leave nothing saved", async () => {
  const { place, login } = await setUp();
  const back = (page, query) => {
    const { searchParams } = new URL(page);
    return fetch(
      `${searchParams.get("redirect_uri")}?${new URLSearchParams({ state: searchParams.get("state"), ...query })}`,
    );
  };
  await expect(login({ open: (page) => back(page, { error: "access_denied" }) })).rejects.toThrow("access_denied");
  const stop = new AbortController();
  const open = async (page) => stop.abort(new Error(`Got ${(await back(page, { state: "other", code: "x" })).status}`));
  await expect(login({ open, signal: stop.signal })).rejects.toThrow("Got 400");
  expect(await mcpLogout(place)).toBe(false);
});
