import { get } from "node:http";
import { scriptedEndpoint } from "keelson/testing";
import { expect, test } from "vitest";
import { ownServer, sandbox } from "./sandbox.ts";
import { openTerminal } from "./terminal.ts";

test("a server is out of reach, here and in a child process, until the test calls it its own", async () => {
  sandbox();
  await using endpoint = await scriptedEndpoint(() => "Pong.");
  const { baseURL, requests } = endpoint;
  await expect(fetch(baseURL)).rejects.toMatchObject({ cause: { message: expect.stringContaining("not a server") } });
  const refusal = await new Promise((resolve) => get(baseURL, resolve).on("error", resolve));
  expect(refusal).toMatchObject({ message: expect.stringContaining("not a server") });
  const terminal = openTerminal(["doctor", "--model", "test", "--base-url", baseURL]);
  expect([await terminal.exited, requests.length]).toEqual([1, 0]);
  expect(terminal.text()).toContain("✗ base URL");

  expect((await fetch(ownServer(baseURL))).status).toBe(404);
});
