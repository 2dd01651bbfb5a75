// Recognizes a tool call that reached us as text, because the model or its server missed the proper form.
// Such text is never run: a mistake here costs a request, and cannot cause an action.
import { isRecord, parseJson } from "@keelson/common";

/** How the chat templates of open models begin a call. */
const MARKUP = new RegExp(
  [
    /<(?:\w+:)?(?:tool_calls?|tool_use|function_calls?|toolcall)>/, // Qwen, Hermes, GLM, MiniMax, Nemotron
    /<function[= ]|<invoke name=|<start_function_call>|<\|python_tag\|>/, // Llama, Qwen Coder, Claude, Gemma
    /<[|｜]tool[_▁]calls?|<[|｜]DSML[|｜]/, // DeepSeek, Kimi, Granite
    /\[TOOL_(?:CALLS|REQUEST)\]/, // Mistral, LM Studio
    /(?:<\|channel\|>\w+ )?to=functions\./, // gpt-oss
    /```tool_(?:code|call)\b/, // Gemma
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** Words with which an answer shows something. */
const SHOWS =
  /\b(?:examples?|e\.g|for instance|formats?|syntax|looks? like|like (?:this|so)|such as|you (?:can|could|would)|would (?:be|look|send|write))\b|例如|示例|比如|格式/i;
/** Words with which a model says what it is about to do. */
const ANNOUNCES =
  /\b(?:let me|let['’]s|I['’]ll|I (?:will|need to|should|must)|I(?:['’]m| am) going to)\b(?! (?:show|give|explain|illustrate))|^(?:now )?(?:calling|using|running|searching|thought:)|我(?:来|将|会|先|需要)|让我|正在调用/im;

/** The sentence that leads up to a call tells what it is for. */
function lastSentence(text: string): string {
  return (
    text
      .trim()
      .slice(-400)
      .split(/(?<=[.!?])\s+|(?<=[。！？])|\n/)
      .at(-1) ?? ""
  );
}

const NAME_KEYS = ["name", "tool", "tool_name", "function", "action"];
const ARGUMENT_KEYS = ["arguments", "parameters", "args", "input", "action_input", "tool_input"];
const CALL_KEYS = new Set([...NAME_KEYS, ...ARGUMENT_KEYS, "id", "type", "index", "thought"]);
const JSON_START = new RegExp(
  `^[[\\s]*\\{\\s*["'](?:${NAME_KEYS.join("|")})["']\\s*:\\s*["']([\\w.-]+)["']\\s*,\\s*["'](?:${ARGUMENT_KEYS.join("|")})["']`,
);

type IsTool = (name: unknown) => boolean;

function isCall(value: unknown, isTool: IsTool): boolean {
  if (Array.isArray(value)) return value.some((each) => isRecord(each) && isCall(each, isTool));
  if (!isRecord(value)) return false;
  const inner = value.tool_calls ?? value.tool_call ?? value.function_call ?? value.function;
  if (typeof inner === "object") return isCall(inner, isTool);
  // A tool's definition has a description, and a record that only shares its name has no arguments.
  const keys = Object.keys(value);
  return (
    NAME_KEYS.some((key) => isTool(value[key])) &&
    keys.some((key) => ARGUMENT_KEYS.includes(key)) &&
    keys.every((key) => CALL_KEYS.has(key))
  );
}

/** True if the text is a call and nothing else: JSON, `name(…)`, `<name>…</name>`, or ReAct's two lines. */
function isBareCall(text: string, isTool: IsTool): boolean {
  const value = parseJson(text);
  if (value !== undefined) return isCall(value, isTool);
  const forms = [
    /[}\]]$/.test(text) && JSON_START,
    /\)\]?$/.test(text) && /^\[?(?:print\()?([\w.-]+)\(\s*(?:\{|\w+\s*=|["')])/,
    text.endsWith(">") && /^<([\w-]+)>\s*[<{]/,
    /^Action: *([\w.-]+)\s+Action Input:/,
  ];
  return forms.some((form) => form && isTool(form.exec(text)?.[1]));
}

/** Where the last thing in a reply may begin: at a fence, or at the first line that starts as a call does. */
const LAST_PART = /^(?:```|[[{<]|Action:|[\w.-]+\()/m;

function endsInCall(text: string, isTool: IsTool): boolean {
  const start = text.search(LAST_PART);
  if (start < 0) return false;
  const [before, rest] = [text.slice(0, start).trim(), text.slice(start)];
  const fenced = rest.startsWith("```");
  if (fenced && !rest.endsWith("```")) return false;
  const code = fenced ? rest.slice(0, -3).replace(/^```\w*/, "") : rest;
  // A fence around `name(…)` is how an answer gives code, so there only JSON counts.
  if (fenced && !/^\s*[[{]/.test(code)) return false;
  return (!before || (ANNOUNCES.test(lastSentence(before)) && !SHOWS.test(before))) && isBareCall(code.trim(), isTool);
}

function hasCallMarkup(text: string, toolNames: readonly string[]): boolean {
  const start = text.search(MARKUP);
  if (start < 0) return false;
  const before = text.slice(0, start);
  // With nothing before it, markup is a call unless a sentence is made of it.
  if (/^(?:```\w*\s)?\s*$/.test(before)) return !/^[^\n{]*[.。](?:\s|$)/.test(text.slice(start));
  const quoted = before.split("`").length % 2 === 0;
  const beginsSentence = /(?:^|[\n.:!。：！])$/.test(before.replace(/ {1,8}$/, ""));
  const named = toolNames.some((name) => text.includes(name, start));
  const leadIn = lastSentence(before);
  // A colon presents what follows, unless the model has just said that it will act.
  const shown = !ANNOUNCES.test(leadIn) && (SHOWS.test(before) || /[:：]$/.test(leadIn));
  return named && beginsSentence && !quoted && !shown;
}

/** True for a reply that means to call one of the tools, and false for an answer that shows or discusses a call. */
export function isWrittenCall(text: string, toolNames: readonly string[]): boolean {
  if (toolNames.length === 0) return false;
  const isTool: IsTool = (name) => typeof name === "string" && toolNames.includes(name.replace(/^\w+\./, ""));
  return hasCallMarkup(text, toolNames) || endsInCall(text, isTool);
}
