import { ChatAnthropic } from "@langchain/anthropic";
import { checkImages, checkPairs, checkRoot, events, halves, hash, newId, refuse, serve, written } from "./serve.ts";

const KNOWN = /^(text|image|(redacted_)?thinking|(server_)?tool_use|(web_search_)?tool_result)$/;

const blocksOf = (content = []) =>
  (typeof content === "string" ? [{ type: "text", text: content }] : content).map(({ cache_control, ...rest }) => rest);

/** Covers the thinking itself and, for a model that binds it, all that was sent before, earlier thinking included. */
function sign(thinking, { model, system, tools, messages }, position = messages.length) {
  const before = messages.slice(0, position).map(({ content }) => blocksOf(content));
  return `claude-${hash(thinking, model.includes("-4-") || [blocksOf(system), tools, before])}`;
}

function read(body) {
  const { tools = [], messages, tool_choice } = body;
  for (const { input_schema } of tools) if (input_schema) checkRoot(input_schema);
  for (const [position, { content }] of messages.entries()) {
    const blocks = blocksOf(content);
    refuse("A message may not be empty, or end in thinking.", blocks.length > 0 && blocks.at(-1).type !== "thinking");
    for (const { type, text, thinking, signature, id = "none" } of blocks) {
      refuse(`Bad block: ${type} ${id}`, KNOWN.test(type) && text !== "" && /^[\w-]+$/.test(id));
      const valid = type !== "thinking" || signature === sign(thinking, body, position);
      refuse("Invalid `signature` in `thinking` block. The block is bound to a different conversation.", valid);
    }
  }
  const blocks = messages.flatMap(({ content }) => blocksOf(content));
  const only = (type) => blocks.filter((block) => block.type === type);
  const calls = only("tool_use").map(({ id, name, input }) => ({ id, name, args: input }));
  checkPairs(
    calls,
    only("tool_result").map(({ tool_use_id }) => tool_use_id),
  );
  return {
    tools: tools.map(({ name, input_schema }) => ({ name, schema: input_schema })),
    calls,
    thoughts: only("thinking").length,
    images: checkImages(only("image").map(({ source }) => source.media_type)),
    forced: Boolean(tool_choice),
  };
}

function* stream({ content, stop_reason, ...message }) {
  yield { type: "message_start", message: { ...message, content: [] } };
  for (const [index, block] of content.entries()) {
    const { text, thinking, signature, input } = block;
    const empty = { text: text && "", thinking: thinking && "", signature: signature && "" };
    yield { type: "content_block_start", index, content_block: { ...block, ...empty, input: input && {} } };
    const deltas = [
      ...(text ? halves(text).map((text) => ({ type: "text_delta", text })) : []),
      ...(thinking ? halves(thinking).map((thinking) => ({ type: "thinking_delta", thinking })) : []),
      ...(signature ? [{ type: "signature_delta", signature }] : []),
      ...(input ? halves(written(input)).map((partial_json) => ({ type: "input_json_delta", partial_json })) : []),
    ];
    for (const delta of deltas) yield { type: "content_block_delta", index, delta };
    yield { type: "content_block_stop", index };
  }
  yield { type: "message_delta", delta: { stop_reason }, usage: message.usage };
  yield { type: "message_stop" };
}

function answer({ think, text, calls, searched, cutOff, stop, usage }, body) {
  const search = newId("srvtoolu");
  const content = [
    think && { type: "thinking", thinking: think, signature: sign(think, body) },
    text && { type: "text", text },
    ...calls.map(({ id = newId("toolu"), name, args }) => ({ type: "tool_use", id, name, input: args })),
    searched && { type: "server_tool_use", id: search, name: "web_search", input: { query: searched } },
    searched && { type: "web_search_tool_result", tool_use_id: search, content: [] },
  ].filter(Boolean);
  const message = {
    ...{ id: newId("msg"), type: "message", role: "assistant", model: body.model, content },
    stop_reason: stop ?? (cutOff ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn"),
    usage: { input_tokens: 100, output_tokens: 10, ...usage },
  };
  return body.stream ? events([...stream(message)]) : message;
}

const error = (message) => ({ type: "error", error: { type: "invalid_request_error", message } });

export async function anthropic(script, name = "claude-sonnet-5-5") {
  const server = await serve({ read, answer, error }, script);
  const options = { model: name, apiKey: "none", anthropicApiUrl: server.url, maxTokens: 1024, maxRetries: 0 };
  return { ...server, model: new ChatAnthropic(options) };
}
