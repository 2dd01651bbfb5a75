// What `make-fixture.ts` and the tests of its fixtures share, for the shapes that came with format 2.
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { createDeepAgent, createTool, piiMiddleware } from "keelson";
import { createServer } from "keelson/server";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod/v4";

/** A value for each kind of mark. */
export const TYPED = [
  ...[undefined, NaN, -Infinity, -0, new Date(0), new URL("https://example.com/"), /a/gi],
  ...[new Map([["at", new Date(1)]]), new Set([NaN]), Buffer.from("é"), Uint8Array.of(9).buffer],
  new DataView(Uint8Array.of(9).buffer),
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array].map((View) => View.of(1, 100)),
  ...[Int32Array, Uint32Array, Float32Array, Float64Array].map((View) => View.of(1, 100)),
];

/** An agent that gets `TYPED` from a tool, and then gives an answer that the output limit cuts inside an address. */
export function typedAgent(checkpointer) {
  const give = createTool({
    name: "give",
    description: "Gives.",
    schema: z.object({}),
    run: (_, { toolCallId }) => new ToolMessage({ content: "ok", tool_call_id: toolCallId, artifact: TYPED }),
  });
  const cutOff = new AIMessage({ content: "ann@exa", response_metadata: { finish_reason: "length" } });
  return createDeepAgent({
    model: scriptedModel([[toolCall("give")], cutOff, "mple.com"]),
    checkpointer,
    tools: [give],
    middleware: [piiMiddleware("email")],
    stateSchema: z.object({ data: z.any().optional() }),
  });
}

/** A server whose agent calls a front end's `paint` when it is told to, and otherwise repeats what it last read. */
export async function paintingServer(checkpointer) {
  const model = scriptedModel(({ messages }) => {
    const { text } = messages.at(-1);
    if (text === "paint") return [toolCall("paint", {}, "call")];
    return text === "refuse"
      ? new AIMessage({ content: "No.", response_metadata: { finish_reason: "content_filter" } })
      : `re: ${text}`;
  });
  const server = createServer({ agents: { agent: createDeepAgent({ model, checkpointer }) }, log: () => {} });
  const { url } = await server.listen({ port: 0 });
  const ask = async (path, body) => {
    const reply = await fetch(url + path, body && { method: "POST", body: JSON.stringify(body) });
    if (!reply.ok) throw new Error(await reply.text());
    return reply.text();
  };
  const tools = [{ name: "paint", description: "Paints." }];
  const tell = (runId, message) =>
    ask("/assistants/agent/ag-ui", { threadId: "painting", runId, tools, messages: [{ id: runId, ...message }] });
  return { ask, tell, close: () => server.close() };
}
