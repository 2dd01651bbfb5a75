import type { RecordedRequest } from "keelson";
import { type Canvas, columns, count, oneLine, safe } from "../terminal/text.ts";

type Message = RecordedRequest["messages"][number];
type Change = RecordedRequest["changes"][number];

const total = ({ tokens }: RecordedRequest): number => Object.values(tokens).reduce((sum, each) => sum + each);
const speaker = ({ agent, internal }: RecordedRequest): string =>
  `${agent.join(" > ") || "agent"}${internal ? " (internal)" : ""}`;

function textOf({ content, toolCalls = [] }: Message): string {
  const texts = typeof content === "string" ? [content] : content.map(({ type, text }) => text ?? `[${type}]`);
  return [...texts, ...toolCalls.map(({ name, args }) => `→ ${name} ${JSON.stringify(args)}`)]
    .filter(Boolean)
    .join("\n");
}

/** Messages are numbered from 1, after the system prompt. */
function labelOf({ messages }: RecordedRequest, at: number): string {
  const number = messages[0]?.role === "system" ? at : at + 1;
  return number === 0 ? "the system prompt" : `message ${number}`;
}

function prefixOf(request: RecordedRequest): string {
  const { prefix } = request;
  if (prefix?.brokeAt === undefined) return prefix ? "kept" : "new";
  return `broke at ${typeof prefix.brokeAt === "number" ? labelOf(request, prefix.brokeAt) : `the ${prefix.brokeAt}`}`;
}

function changeOf({ middleware, system, tools, messages, settings, model }: Change): string {
  const said = [
    system?.added && `added ${count(system.added, "character")} to the system prompt`,
    system?.removed && `removed ${count(system.removed, "character")} from the system prompt`,
    ...Object.entries(tools ?? {}).map(([verb, names]) => names.length > 0 && `${verb} ${names.join(", ")}`),
    ...Object.entries(messages ?? {}).map(([verb, amount]) => amount > 0 && `${verb} ${count(amount, "message")}`),
    settings && `set ${settings.join(", ")}`,
    model && `switched to ${model}`,
  ];
  return `${middleware}: ${said.filter(Boolean).join("; ") || "changed the order"}`;
}

export function requestTable(requests: readonly RecordedRequest[], { width, paint }: Canvas): string[] {
  const rows = requests.map((request) => [
    String(request.number),
    oneLine(speaker(request)),
    String(request.messages.filter(({ role }) => role !== "system").length),
    `~${total(request)}`,
    prefixOf(request),
    oneLine(request.reply ? textOf(request.reply) : `failed: ${request.error}`, 60),
  ]);
  const [head = "", ...lines] = columns([["N", "AGENT", "MESSAGES", "TOKENS", "PREFIX", "REPLY"], ...rows], width);
  return [paint.dim(head), ...lines];
}

/** One request in full. */
export function requestLines(request: RecordedRequest, { paint }: Canvas): string[] {
  const { number, model, modelInfo, settings, tokens, tools, changes, messages, reply, error } = request;
  const section = (title: string, text: string): string[] => (text ? ["", paint.bold(title), safe(text)] : []);
  const parts = Object.entries(tokens).map(([part, amount]) => `${part} ${amount}`);
  const options = { ...modelInfo.options, ...settings };
  return [
    `${paint.bold(`Request ${number}`)} · ${oneLine(speaker(request))} · ${oneLine(model)} · prefix ${prefixOf(request)}`,
    `About ${count(total(request), "token")}: ${parts.join(", ")}`,
    ...section("Changed by", changes.map(changeOf).join("\n")),
    ...section("Settings", Object.keys(options).length > 0 ? JSON.stringify(options) : ""),
    ...section("Tools", tools.map(({ name }) => name).join(", ")),
    ...messages.flatMap((message, at) =>
      section(
        message.role === "system" ? "System prompt" : `${labelOf(request, at).replace("m", "M")}: ${message.role}`,
        textOf(message) || "(empty)",
      ),
    ),
    ...(reply ? section("Reply", textOf(reply) || "(empty)") : section("Failed", error ?? "")),
  ];
}
