import { createServer } from "node:http2";
import { crc32 } from "node:zlib";
import { ChatBedrockConverse } from "@langchain/aws";
import { checkImages, checkPairs, checkRoot, halves, hash, newId, refuse, serve, written } from "./serve.ts";

const sign = (text, { system, toolConfig, messages }, position = messages.length) =>
  `bedrock-${hash(text, system, toolConfig?.tools, messages.slice(0, position))}`;

function read(body) {
  const { toolConfig: { tools = [], toolChoice } = {}, messages } = body;
  for (const { toolSpec } of tools) {
    checkRoot(toolSpec.inputSchema.json);
    refuse("A description may not be empty.", toolSpec.description !== "");
  }
  for (const [position, { content }] of messages.entries()) {
    refuse("The content field is empty.", content.length > 0 && content.every(({ text }) => text?.trim() !== ""));
    for (const { text, signature } of content.flatMap(
      ({ reasoningContent }) => reasoningContent?.reasoningText ?? [],
    )) {
      refuse("Invalid `signature` in `thinking` block.", signature === sign(text, body, position));
    }
  }
  const only = (field) => messages.flatMap(({ content }) => content.flatMap((block) => block[field] ?? []));
  const calls = only("toolUse").map(({ toolUseId, name, input }) => ({ id: toolUseId, name, args: input }));
  checkPairs(
    calls,
    only("toolResult").map(({ toolUseId }) => toolUseId),
  );
  for (const { id } of calls) refuse(`Bad toolUseId: ${id}`, /^[\w-]{1,64}$/.test(id));
  return {
    tools: tools.map(({ toolSpec }) => ({ name: toolSpec.name, schema: toolSpec.inputSchema.json })),
    calls,
    thoughts: only("reasoningContent").length,
    images: checkImages(only("image").map(({ format }) => `image/${format}`)),
    forced: Boolean(toolChoice),
  };
}

/** One message of AWS's binary event stream. */
function frame([type, payload]) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const checked = (...parts) => Buffer.concat([...parts, word(crc32(Buffer.concat(parts)))]);
  const header = (name, value) =>
    `${String.fromCharCode(name.length)}${name}\x07\0${String.fromCharCode(value.length)}${value}`;
  const headers = Buffer.from(header(":message-type", "event") + header(":event-type", type));
  const body = Buffer.from(JSON.stringify(payload));
  return checked(checked(word(16 + headers.length + body.length), word(headers.length)), headers, body);
}

function* stream(content, stopReason, usage) {
  yield ["messageStart", { role: "assistant" }];
  for (const [contentBlockIndex, { text, toolUse, reasoningContent }] of content.entries()) {
    if (toolUse)
      yield ["contentBlockStart", { contentBlockIndex, start: { toolUse: { ...toolUse, input: undefined } } }];
    const { text: thought, signature } = reasoningContent?.reasoningText ?? {};
    const deltas = [
      ...(text ? halves(text).map((text) => ({ text })) : []),
      ...(toolUse?.input ? halves(written(toolUse.input)).map((input) => ({ toolUse: { input } })) : []),
      ...(thought ? [{ text: thought }, { signature }].map((reasoningContent) => ({ reasoningContent })) : []),
    ];
    for (const delta of deltas) yield ["contentBlockDelta", { contentBlockIndex, delta }];
    yield ["contentBlockStop", { contentBlockIndex }];
  }
  yield ["messageStop", { stopReason }];
  yield ["metadata", { usage }];
}

function answer({ think, text, calls, cutOff, stop, usage: given }, body, url) {
  const content = [
    think && { reasoningContent: { reasoningText: { text: think, signature: sign(think, body) } } },
    text && { text },
    ...calls.map(({ id = newId("tooluse"), name, args }) => ({ toolUse: { toolUseId: id, name, input: args } })),
  ].filter(Boolean);
  const stopReason = stop ?? (cutOff ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn");
  const usage = { inputTokens: 100, outputTokens: 10, totalTokens: 110, ...given };
  if (url.endsWith("-stream")) return Buffer.concat([...stream(content, stopReason, usage)].map(frame));
  return { output: { message: { role: "assistant", content } }, stopReason, usage };
}

export async function bedrock(script, name = "us.anthropic.claude-opus-5-5") {
  const errorHeaders = { "x-amzn-errortype": "ValidationException" };
  // The AWS client speaks HTTP/2.
  const server = await serve({ read, answer, error: (message) => ({ message }), errorHeaders }, script, createServer);
  const model = new ChatBedrockConverse({
    model: name,
    region: "us-east-1",
    credentials: { accessKeyId: "none", secretAccessKey: "none" },
    // The class overwrites `endpoint` with AWS's own.
    clientOptions: { endpointProvider: () => ({ url: new URL(server.url) }), defaultsMode: "standard", maxAttempts: 1 },
  });
  // This client does not use `fetch`, which is where other tests are kept on loopback.
  const onLoopback = (next) => (args) => {
    refuse(`A test tried to reach ${args.request.hostname}.`, args.request.hostname === "127.0.0.1");
    return next(args);
  };
  model.client.middlewareStack.add(onLoopback, { step: "finalizeRequest" });
  return { ...server, model };
}
