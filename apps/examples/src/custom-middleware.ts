// A middleware in each style. The model is a loopback server.
import assert from "node:assert/strict";
import { Command, ReducedValue, StateSchema } from "@langchain/langgraph";
import { createDeepAgent, createMiddleware, toolError } from "keelson";
import { chatModel } from "keelson/models";
import { scriptedEndpoint, toolCall } from "keelson/testing";
import { z } from "zod";

// #region node-style
const citeSources = createMiddleware({
  name: "CiteSources",
  stateSchema: z.object({ rewrites: z.number().default(0) }),
  afterAgent: {
    canJumpTo: ["model"],
    hook({ messages, rewrites }) {
      if (rewrites >= 2 || messages.at(-1)?.text.includes("Source:")) return undefined;
      return { messages: "Add a line that starts with Source:", rewrites: rewrites + 1, jumpTo: "model" };
    },
  },
});
// #endregion

// #region wrap-style
const personal = createMiddleware({
  name: "Personal",
  contextSchema: z.object({ user: z.string() }),
  wrapModelCall: (request, handler) =>
    handler({ ...request, systemPrompt: `${request.systemPrompt}\nYou work for ${request.runtime.context.user}.` }),
});
// #endregion

const list = z.array(z.string()).default(() => []);
const audit = createMiddleware({
  name: "Audit",
  stateSchema: new StateSchema({ trail: new ReducedValue(list, { reducer: (all, more) => all.concat(more) }) }),
  async wrapToolCall(request, handler) {
    const result = await handler(request);
    return new Command({ update: { trail: [`${request.toolCall.name}: ${result.status}`] } });
  },
  anchor: ({ trail }) => `Calls so far: ${trail.join(", ")}`,
});

const keepFiles = createMiddleware({
  name: "KeepFiles",
  inherit: true,
  beforeTools: (_state, { toolCalls }) => ({
    messages: toolCalls
      .filter(({ name }) => name === "delete")
      .map((call) => toolError(call, "Files stay.", "refused")),
  }),
});

const endpoint = await scriptedEndpoint([
  [toolCall("read_file", { file_path: "/notes.md" }), toolCall("delete", { file_path: "/notes.md" })],
  "The launch is on Monday.",
  "The launch is on Monday.\nSource: /notes.md",
]);
const model = chatModel("compatible:scripted", { baseURL: endpoint.baseURL, contextWindow: 128_000 });

const agent = createDeepAgent({ model, middleware: [citeSources, personal, audit, keepFiles] });
const { trail, rewrites, files } = await agent.invoke(
  { messages: "When is the launch?", files: { "/notes.md": "Launch: Monday" } },
  { context: { user: "the release team" } },
);

console.log({ trail, rewrites });
assert.deepEqual([trail, rewrites, Object.keys(files)], [["read_file: success"], 1, ["/notes.md"]]);
assert.match(endpoint.requests[0]?.text ?? "", /You work for the release team/);
await endpoint.close();
