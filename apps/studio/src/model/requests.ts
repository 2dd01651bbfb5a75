import { diffArrays, structuredPatch } from "diff";
import type { RecordedRequest } from "keelson";
import { plural } from "./format.ts";

type Message = RecordedRequest["messages"][number];

/** A request as the server lists it. */
export interface Outline
  extends Pick<RecordedRequest, "number" | "agent" | "internal" | "tokens" | "prefix" | "error"> {
  replyId?: string;
  calls: { id: string; name: string }[];
}

/** A stretch of a request: the system prompt, the tools, the settings or a message. */
export interface Part {
  title: string;
  text: string;
}

export interface PartChange {
  title: string;
  verb: "added" | "removed" | "changed";
  /** Each starts with "+", "-" or a space. */
  lines: string[];
}

const MAX_EDITS = 2_000;

export function totalOf({ tokens }: Pick<Outline, "tokens">): number {
  return Object.values(tokens).reduce((sum, each) => sum + each);
}

export function speakerOf({ agent, internal }: Pick<Outline, "agent" | "internal">): string {
  return `${agent.join(" › ") || "Agent"}${internal ? " (internal)" : ""}`;
}

export function textOf({ content, toolCalls = [] }: Message): string {
  const texts = typeof content === "string" ? [content] : content.map(({ type, text }) => text ?? `[${type}]`);
  const calls = toolCalls.map(({ name, args }) => `→ ${name} ${JSON.stringify(args)}`);
  return [...texts, ...calls].filter(Boolean).join("\n");
}

/** Messages are numbered from 1, after the system prompt. */
export function messageParts({ messages }: RecordedRequest): Part[] {
  const first = messages[0]?.role === "system" ? 0 : 1;
  return messages.map((message, at) => ({
    title: at + first === 0 ? "System prompt" : `Message ${at + first}: ${message.role}`,
    text: textOf(message),
  }));
}

export function fixedParts({ model, modelInfo, settings, tools }: RecordedRequest): Part[] {
  return [
    { title: "Model and settings", text: JSON.stringify({ model, ...modelInfo.options, ...settings }, undefined, 2) },
    { title: "Tools", text: tools.map((tool) => JSON.stringify(tool)).join("\n") },
  ];
}

export function describeChange({
  system,
  tools,
  messages,
  settings,
  model,
}: RecordedRequest["changes"][number]): string {
  const said = [
    system?.added && `added ${plural(system.added, "character")} to the system prompt`,
    system?.removed && `removed ${plural(system.removed, "character")} from the system prompt`,
    ...Object.entries(tools ?? {}).map(([verb, names]) => names.length > 0 && `${verb} ${names.join(", ")}`),
    ...Object.entries(messages ?? {}).map(([verb, count]) => count > 0 && `${verb} ${plural(count, "message")}`),
    settings && `set ${settings.join(", ")}`,
    model && `switched to ${model}`,
  ];
  return said.filter(Boolean).join("; ") || "changed the order";
}

function changeOf(before: Part | undefined, after: Part | undefined): PartChange {
  const [was = "", is = ""] = [before?.text, after?.text];
  const signed = (sign: string, part: Part | undefined): string[] =>
    part?.text.split("\n").map((line) => sign + line) ?? [];
  const patch =
    before && after && structuredPatch("", "", `${was}\n`, `${is}\n`, "", "", { context: 2, maxEditLength: MAX_EDITS });
  return {
    title: (after ?? before)?.title ?? "",
    verb: before && after ? "changed" : after ? "added" : "removed",
    lines: patch ? patch.hunks.flatMap(({ lines }) => lines) : [...signed("-", before), ...signed("+", after)],
  };
}

/** What differs between two requests. A part that took the place of one with the same role counts as changed. */
export function differences(previous: RecordedRequest, request: RecordedRequest): PartChange[] {
  const [before = [], after = []] = [previous, request].map((each) => [...fixedParts(each), ...messageParts(each)]);
  const kind = ({ title }: Part): string => title.replace(/\d+/, "");
  const keys = (parts: Part[]): string[] => parts.map((part) => `${kind(part)}\n${part.text}`);
  const changes: PartChange[] = [];
  let gone: Part[] = [];
  const drop = (): number => changes.push(...gone.splice(0).map((part) => changeOf(part, undefined)));
  for (const { added, removed, count } of diffArrays(keys(before), keys(after))) {
    const [old, fresh] = [added ? [] : before.splice(0, count), removed ? [] : after.splice(0, count)];
    if (removed) gone = old;
    for (const part of added ? fresh : []) {
      changes.push(changeOf(gone[0] && kind(gone[0]) === kind(part) ? gone.shift() : undefined, part));
    }
    if (!removed) drop();
  }
  drop();
  return changes;
}
