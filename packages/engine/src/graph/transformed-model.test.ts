import { AIMessageChunk } from "@langchain/core/messages";
import { createDeepAgent } from "keelson";
import { chatModel } from "keelson/models";
import { scriptedEndpoint } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { collect } from "../../test/kit.ts";

const shout = {
  name: "Shout",
  async *transformOutput(chunks) {
    for await (const chunk of chunks) yield new AIMessageChunk(chunk.text.toUpperCase());
  },
};

async function agentOn(script, middleware) {
  const endpoint = await scriptedEndpoint(script);
  onTestFinished(() => endpoint.close());
  const model = chatModel("compatible:small", { baseURL: endpoint.baseURL, contextWindow: 64_000, retryDelay: 0 });
  return { endpoint, agent: createDeepAgent({ model, middleware }) };
}

test("a stream that breaks behind a transform is voided and asked for again", async () => {
  const { agent } = await agentOn([{ text: "a first try that is cut", fault: "disconnect" }, "whole"], [shout]);
  const events = await collect(agent.events({ messages: "go" }));
  const retry = events.findIndex(({ type }) => type === "retry");
  expect(retry).toBeGreaterThan(0);
  expect(events.slice(retry).flatMap(({ text }) => text ?? [])).toEqual(["WHOLE"]);
});

test("a transform's own error is not retried, and callbacks see the real model's name", async () => {
  const refuse = {
    name: "Refuse",
    async *transformOutput(chunks) {
      for await (const chunk of chunks) yield chunk.text ? Promise.reject(new Error("blocked")) : chunk;
    },
  };
  const { agent, endpoint } = await agentOn(["secret"], [refuse]);
  const names = [];
  const callbacks = [{ handleChatModelStart: (...args) => void names.push(args[6].ls_model_name) }];
  await expect(agent.invoke({ messages: "go" }, { callbacks })).rejects.toThrow("blocked");
  expect([endpoint.requests.length, names]).toEqual([1, ["small"]]);
});
