import { createServer } from "node:http";
import { chatModel } from "keelson/models";
import { expect, onTestFinished, test } from "vitest";

const REPLIES = {
  anthropic: { type: "message", role: "assistant", content: [{ type: "text", text: "ok" }], usage: {} },
  compatible: { choices: [{ message: { role: "assistant", content: "ok" }, finish_reason: "stop" }] },
};

test.each([
  ["anthropic", 30 * 86_400_000],
  ["anthropic", Infinity],
  ["compatible", 30 * 86_400_000],
  ["compatible", Infinity],
])("a timeout for %s of %d ms does not fire at once", async (provider, timeout) => {
  const server = createServer((_, response) => {
    response.setHeader("content-type", "application/json");
    setTimeout(() => response.end(JSON.stringify(REPLIES[provider])), 30);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close().closeAllConnections());
  const baseURL = `http://127.0.0.1:${server.address().port}`;
  const model = chatModel(`${provider}:any`, { baseURL, apiKey: "test-key", maxRetries: 0, timeout });
  expect((await model.invoke("Hi")).text).toBe("ok");
});
