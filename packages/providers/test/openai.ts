import { ChatOpenAI } from "@langchain/openai";
import { chatModel } from "keelson/models";
import { checkImages, checkPairs, checkRoot, events, halves, hash, newId, refuse, serve, written } from "./serve.ts";

const error = (message) => ({ error: { type: "invalid_request_error", message } });
const imagesIn = (value) => checkImages([...JSON.stringify(value).matchAll(/"data:([^;,]+)/g)].map(([, type]) => type));

function readTool({ name, parameters }) {
  checkRoot(parameters);
  JSON.stringify(parameters, (_, value) => {
    refuse("array schema missing items", value?.type !== "array" || value.items);
    return value;
  });
  return { name, schema: parameters };
}

const responsesWire = {
  error,
  read({ tools = [], input, tool_choice }) {
    const only = (type) => input.filter((item) => item.type === type);
    const calls = only("function_call").map((item) => ({
      id: item.call_id,
      name: item.name,
      args: JSON.parse(item.arguments),
    }));
    checkPairs(
      calls,
      only("function_call_output").map(({ call_id }) => call_id),
    );
    for (const item of only("reasoning")) {
      const next = input[input.indexOf(item) + 1];
      refuse("A reasoning item needs its id and its following item.", item.id && next?.id);
    }
    const thoughts = only("reasoning").length;
    return { tools: tools.map(readTool), calls, thoughts, images: imagesIn(input), forced: Boolean(tool_choice) };
  },
  answer({ think, text, calls, cutOff, stop, usage: given }, { model, stream }) {
    const output = [
      think && { type: "reasoning", id: newId("rs"), summary: [{ type: "summary_text", text: think }] },
      text && {
        type: "message",
        id: newId("msg"),
        role: "assistant",
        content: [{ type: "output_text", text, annotations: [] }],
      },
      ...calls.map(({ id = newId("call"), name, args }) => ({
        type: "function_call",
        id: newId("fc"),
        call_id: id,
        name,
        arguments: written(args),
      })),
    ].filter(Boolean);
    const incomplete_details = cutOff || stop ? { reason: stop ?? "max_output_tokens" } : null;
    const status = incomplete_details ? "incomplete" : "completed";
    const usage = { input_tokens: 100, output_tokens: 10, total_tokens: 110, ...given };
    const response = { id: newId("resp"), object: "response", status, incomplete_details, model, output, usage };
    if (!stream) return response;
    const pieces = output.flatMap((item, output_index) => {
      const [kind, whole] = {
        reasoning: ["reasoning_summary_text", think],
        message: ["output_text", text],
        function_call: ["function_call_arguments", item.arguments],
      }[item.type];
      const at = { output_index, content_index: 0, summary_index: 0 };
      return [
        { type: "response.output_item.added", ...at, item: { ...item, arguments: "", summary: [] } },
        ...halves(whole).map((delta) => ({ type: `response.${kind}.delta`, ...at, delta })),
      ];
    });
    return events([{ type: "response.created", response }, ...pieces, { type: `response.${status}`, response }]);
  },
};

/** As Claude signs behind OpenRouter. */
const sign = ({ tools, messages }, position = messages.length) =>
  hash(
    tools,
    JSON.stringify(messages.slice(0, position), (key, value) =>
      key === "content" ? (value?.[0]?.text ?? value) : value,
    ),
  );

const completionsWire = {
  error,
  read(body) {
    const { tools = [], messages, tool_choice } = body;
    const replies = messages.filter(({ role }) => role === "assistant");
    for (const part of replies.flatMap(({ content }) => (Array.isArray(content) ? content : []))) {
      refuse(
        `Invalid part: ${JSON.stringify(part)}`,
        part.type === "text" && !("index" in part || "annotations" in part),
      );
    }
    const signed = replies.filter(({ reasoning_details }) => reasoning_details);
    for (const reply of signed) {
      const valid = reply.reasoning_details[0].signature === sign(body, messages.indexOf(reply));
      refuse("Invalid `signature` in `thinking` block.", valid);
    }
    const calls = replies
      .flatMap(({ tool_calls = [] }) => tool_calls)
      .map(({ id, function: call }) => ({ id, name: call.name, args: JSON.parse(call.arguments) }));
    checkPairs(
      calls,
      messages.flatMap(({ tool_call_id }) => tool_call_id ?? []),
    );
    const declared = tools.map((tool) => readTool(tool.function));
    return {
      tools: declared,
      calls,
      thoughts: signed.length,
      images: imagesIn(messages),
      forced: Boolean(tool_choice),
    };
  },
  answer({ think, text = "", calls, cutOff, stop, usage: given }, body) {
    const tool_calls = calls.map(({ id = newId("call"), name, args }, index) => ({
      index,
      id,
      type: "function",
      function: { name, arguments: written(args) },
    }));
    const signs = think && body.model.includes("claude");
    const thought = signs && { reasoning_details: [{ type: "reasoning.text", text: think, signature: sign(body) }] };
    const finish_reason = stop ?? (cutOff ? "length" : calls.length > 0 ? "tool_calls" : "stop");
    const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110, ...given };
    const id = newId("chatcmpl");
    const reply = (choice, more) => ({ id, model: body.model, choices: [{ index: 0, ...choice }], ...more });
    const message = { role: "assistant", ...thought };
    if (!body.stream) return reply({ message: { ...message, content: text, tool_calls }, finish_reason }, { usage });
    const deltas = [
      message,
      ...halves(text).map((content) => ({ content })),
      ...tool_calls.map((call) => ({ tool_calls: [call] })),
    ];
    const pieces = [...deltas.map((delta) => reply({ delta })), reply({ delta: {}, finish_reason }, { usage })];
    return `${events(pieces)}data: [DONE]\n\n`;
  },
};

async function stock(wire, script, options) {
  const server = await serve(wire, script);
  const configuration = { baseURL: `${server.url}/v1` };
  return { ...server, model: new ChatOpenAI({ apiKey: "none", configuration, maxRetries: 0, ...options }) };
}

export const responses = (script) => stock(responsesWire, script, { model: "gpt-6.1-terra", useResponsesApi: true });
/** A `ChatOpenAI` that is given no address. Its requests still go to the stand-in, which speaks only Responses. */
export async function unconfigured(script) {
  const server = await serve(responsesWire, script);
  const configuration = { fetch: (url, init) => fetch(server.url + new URL(url).pathname, init) };
  return { ...server, model: new ChatOpenAI({ model: "gpt-6.1-terra", apiKey: "none", configuration, maxRetries: 0 }) };
}

export const completions = (script) => stock(completionsWire, script, { model: "kimi-k3" });

export async function openrouter(script) {
  const server = await serve(completionsWire, script);
  const options = { baseURL: `${server.url}/v1`, apiKey: "none", contextWindow: 100_000, maxRetries: 0 };
  return { ...server, model: chatModel("openrouter:anthropic/claude-sonnet-5.5", options) };
}
