import { AIMessage } from "@langchain/core/messages";
import fc from "fast-check";
import { endingOf } from "keelson/middleware";
import { expect, test } from "vitest";

const of = (text) => endingOf(new AIMessage(text), ["search", "read_file"]);
const json = '{"name": "search", "arguments": {"q": "tides"}}';
const fenced = (code, language = "json") => `\`\`\`${language}\n${code}\n\`\`\``;

test.each([
  json,
  `\uFEFF ${json}\r\n`,
  `[${json}, ${json}]`,
  `${json}\n${json}`,
  fenced(json),
  fenced(json, "").replaceAll("\n", "\r\n"),
  `I'll look that up.\n\n${fenced(json)}`,
  `让我搜索一下。\n${json}`,
  `<think>An example would help.</think>\n${json}`,
  '{"name": "search", "parameters": {"q": "a"}}',
  '{"arguments": {}, "name": "functions.search"}',
  "{'name': 'search', 'arguments': {'q': 'a'}}",
  '{"tool": "search", "args": {"q": "a"}}',
  '{"action": "search", "action_input": "a"}',
  `{"type": "function", "function": ${json}}`,
  `{"tool_calls": [{"id": "1", "type": "function", "function": ${json}}]}`,
  '{"type": "tool_use", "id": "1", "name": "search", "input": {}}',
  `<tool_call>\n${json}\n</tool_call>`,
  `<tool_call>\n${json}`,
  `<TOOL_CALL>${json}</TOOL_CALL>`,
  fenced(`<tool_call>${json}</tool_call>`, "xml"),
  '<tool_call>{"name": "invented", "arguments": {}}</tool_call>',
  `The tide tables are next. <tool_call>${json}</tool_call>\nThen I can compare them.`,
  `Let me search for an example of that format.\n<tool_call>${json}</tool_call>`,
  "<tool_call>search\n<arg_key>q</arg_key><arg_value>a</arg_value></tool_call>",
  "<function=search><parameter=q>a</parameter></function>",
  '<function_calls>\n<invoke name="search"><parameter name="q">a</parameter></invoke>\n</function_calls>',
  `[TOOL_CALLS][${json}]`,
  `<|python_tag|>${json}`,
  "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>search<｜tool▁sep｜>{}<｜tool▁call▁end｜>",
  "<|tool_calls_section_begin|><|tool_call_begin|>functions.search:0<|tool_call_argument_begin|>{}",
  '<|channel|>commentary to=functions.search <|message|>{"q": "a"}',
  fenced('print(search(q="a"))', "tool_code"),
  '[search(q="tides"), read_file(file_path="/a")]',
  'search({"q": "tides"})',
  "<read_file>\n<file_path>/a</file_path>\n</read_file>",
  'Thought: I need the tides.\nAction: search\nAction Input: {"q": "tides"}',
])("a call written as text: %s", (text) => {
  expect(of(text)).toBe("malformed");
});

test.each([
  `A call to it is this JSON:\n${fenced(json)}`,
  `Here is the payload you asked for:\n${json}`,
  `I'll show you an example:\n${fenced(json)}`,
  `Let me explain. The request that failed was:\n${fenced(json)}`,
  `${fenced(json)}\nThat is how the server expects it.`,
  `${json}\nis what the log holds.`,
  `Qwen wraps calls in <tool_call> tags, and search is no exception.`,
  `<tool_call> is the tag that Qwen uses for search and other tools.`,
  `Write \`<tool_call>${json}</tool_call>\` to call it.`,
  `The log has:\n${fenced(`<tool_call>${json}</tool_call>`, "")}`,
  `For example:\n<tool_call>${json}</tool_call>`,
  `The model wrote this:\n<tool_call>${json}</tool_call>\nThe server did not parse it.`,
  `调用格式如下：\n<tool_call>${json}</tool_call>`,
  '{"name": "Ann", "arguments": ["a"]}',
  '{"name": "search", "description": "Searches.", "parameters": {}}',
  '{"name": "search", "hits": 3}',
  fenced('search(q="a")', "python"),
  "search(q) finds pages.",
  "Action: search the attic.",
])("an answer: %s", (text) => {
  expect(of(text)).toBe("finished");
});

test("with no tool offered, no text is a call", () => {
  expect(endingOf(new AIMessage(`<tool_call>${json}</tool_call>`))).toBe("finished");
});

test("JSON that names no offered tool is always an answer", () => {
  const property = fc.property(fc.json(), (text) => of(text) === "finished" && of(fenced(text)) === "finished");
  fc.assert(property, { seed: 1 });
});

test.each([
  ["thought_only", { content: "<think>So far" }],
  ["thought_only", { content: [{ type: "thinking", thinking: "So far" }] }],
  ["thought_only", { content: "", usage_metadata: { output_token_details: { reasoning: 9 } } }],
  ["refused", { content: "", additional_kwargs: { refusal: "No." } }],
  ["finished", { content: [{ type: "image", url: "u" }], response_metadata: { finish_reason: "stop" } }],
  ["finished", { content: "a", response_metadata: { finish_reason: "eos", normalized_finish_reason: "other" } }],
])("%s: %j", (ending, fields) => {
  expect(endingOf(new AIMessage(fields as never))).toBe(ending);
});
