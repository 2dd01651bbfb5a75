import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toolCall } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { keelson, model, ownServer, sandbox } from "../../test/sandbox.ts";

const KEY = "sk-0123456789abcdef";

function doctor(url: string, key = KEY) {
  sandbox();
  process.env.DEEPSEEK_API_KEY = key;
  return keelson(["doctor", "--base-url", url]);
}

test("passes with one request, and notes a key's stray spaces", async () => {
  const { url, requests } = await model([[toolCall("ping")]], { apiKey: KEY });
  const { code, stdout } = await doctor(url, ` ${KEY}\r`);
  expect([code, requests.length]).toEqual([0, 1]);
  expect(stdout).toMatch(/DEEPSEEK_API_KEY has stray spaces.*✓ base URL.*✓ model.*✓ tool calling/s);
});

test.each([
  ["a missing /v1", (url: string) => url.slice(0, -3), "missing /v1"],
  ["a doubled /v1", (url: string) => `${url}/v1`, "has /v1 twice"],
])("explains %s", async (_, spoil, message) => {
  const { url } = await model([]);
  expect(await doctor(spoil(url))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`${message}. Use ${url}\n`),
  });
});

test("never prints a key that the server repeats", async () => {
  const { url } = await model([{ status: 401, error: `Bad key ${KEY}` }]);
  const { stdout, stderr } = await doctor(url);
  expect(stdout).toMatch(/✗ key .*DEEPSEEK_API_KEY/);
  expect(stdout + stderr).not.toContain(KEY);
});

test("names a model that does not call tools", async () => {
  const { url } = await model(["Pong."]);
  expect(await doctor(url)).toMatchObject({ code: 1, stdout: expect.stringContaining("✗ tool calling") });
});

test("suggests the nearest model that the server lists", async () => {
  const server = createServer((request, response) => {
    response.statusCode = request.url === "/v1/models" ? 200 : 404;
    response.end(JSON.stringify({ data: [{ id: "deepseek-flash2" }] }));
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  onTestFinished(() => void server.close());
  const { stdout } = await doctor(ownServer(`http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`));
  expect(stdout).toContain('no model named "deepseek-flash". Did you mean "deepseek-flash2"?');
});

const fromClaude = { content: [{ type: "tool_use", id: "toolu_1", name: "ping", input: {} }], usage: {} };
const fromGemini = { candidates: [{ content: { parts: [{ functionCall: { name: "ping", args: {} } }] } }] };

test.each([
  ["ANTHROPIC", 200, fromClaude, /anthropic:claude-.*✓ key +from ANTHROPIC_API_KEY.*✓ tool calling/s],
  ["GOOGLE", 200, fromGemini, /google:gemini-.*✓ key +from GOOGLE_API_KEY.*✓ tool calling/s],
  ["ANTHROPIC", 401, { error: { message: `Refused: ${KEY}` } }, /✗ key .*\[hidden\]/s],
  ["GOOGLE", 404, { error: { message: "Not found." } }, /✗ model .*--model/s],
])("with %s_API_KEY, explains a %i", async (name, status, body, expected) => {
  const server = createServer((_, response) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body)),
  );
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  onTestFinished(() => void server.close());
  sandbox();
  process.env[`${name}_API_KEY`] = KEY;
  process.env[`${name}_BASE_URL`] = ownServer(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const { code, stdout } = await keelson(["doctor"]);
  expect([code, stdout]).toEqual([status === 200 ? 0 : 1, expect.stringMatching(expected)]);
});
