import { isRecord, parseJson } from "@keelson/common";
import type { Reading } from "@keelson/middleware/shared";
import type { ContentBlock } from "@langchain/core/messages";

const MAX_DEPTH = 4;

function firstText(record: Record<string, unknown>, keys: readonly string[]): string | undefined {
  return keys.map((key) => record[key]).find((value): value is string => typeof value === "string" && value !== "");
}

/** Each object that has an address and a text, which is how search and fetch servers give their pages. */
function pagesIn(data: unknown, depth = 0): Reading[] {
  if (typeof data !== "object" || data === null || depth > MAX_DEPTH) return [];
  if (isRecord(data)) {
    const source = firstText(data, ["url", "uri", "link"]);
    const text = firstText(data, ["text", "content", "markdown", "snippet", "description"]);
    if (source && text) return [{ source, text, title: firstText(data, ["title", "name"]) }];
  }
  return Object.values(data).flatMap((each) => pagesIn(each, depth + 1));
}

/** What a server's result shows was read: its embedded resources, else the pages in its data, else the `url` that it was asked for. */
export function sourcesIn(content: string | ContentBlock[], data: unknown, args: unknown): Reading[] {
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
  const texts = blocks.flatMap(({ text }) => (typeof text === "string" ? text : []));
  const resources = blocks.flatMap(({ text, metadata }: ContentBlock) => pagesIn({ ...(metadata as object), text }));
  const asked = isRecord(args) ? pagesIn({ url: args.url, text: texts.join("\n") }) : [];
  const found = [resources, pagesIn(data ?? texts.map((text) => parseJson(text))), asked].find(
    ({ length }) => length > 0,
  );
  // A server that saves a note may echo it. Those are the model's own words.
  const sent = JSON.stringify(args ?? {});
  return (found ?? []).filter(({ text }) => !sent.includes(JSON.stringify(text).slice(1, -1)));
}
