import type { Findings } from "./brief.ts";
import type { Quote } from "./passages.ts";
import type { Topic } from "./question.ts";
import { phrase, type Wording } from "./wording.ts";

/** A lone topic has the whole report to itself. */
const QUOTES = { alone: 4, each: 2 };
const TITLE_LENGTH = 120;

export interface Section {
  topic: Topic;
  findings: Findings;
}

const fileOf = ({ path }: Quote): string => path.replace(/^\//, "");
const citation = (quote: Quote): string =>
  quote.page ? `\`${fileOf(quote)}#page=${quote.page}\`` : `\`${fileOf(quote)}:${quote.line}\``;
/** A page of a PDF has many passages, so its citation does not tell one from another. */
const identity = (quote: Quote): string => (quote.page ? `${quote.text}\n> — ` : "") + citation(quote);

/** Quotes with their sources. `said` is what earlier answers held, which a follow-up does not repeat. */
export function writeReport(question: string, sections: Section[], said: string, say: Wording): string {
  const used: Quote[] = [];
  const body = sections.flatMap(({ topic, findings }) => {
    const name = say.list(topic.terms) || "*";
    const most = sections.length > 1 ? QUOTES.each : topic.terms.length > 0 ? QUOTES.alone : Infinity;
    const fresh = findings.quotes.filter((quote) => !said.includes(identity(quote)));
    const unused = fresh.filter((quote) => !used.some((other) => identity(other) === identity(quote)));
    const quotes = (unused.length > 0 ? unused : fresh).slice(0, most);
    used.push(...quotes);
    const none = findings.error
      ? say.failed(findings.error)
      : (findings.quotes.length > 0 ? say.nothingMore : say.nothing)(name);
    const blocks = quotes.map((quote) => `> ${quote.text}\n> — ${citation(quote)}`);
    return [...(sections.length > 1 ? [`## ${phrase(topic.terms)}`] : []), ...(blocks.length > 0 ? blocks : [none])];
  });
  const absent = new Set(sections.flatMap(({ findings }) => (findings.quotes.length > 0 ? findings.absent : [])));
  const sources = [...new Set(used.map(fileOf))].map((file) => {
    const quotes = used.filter((quote) => fileOf(quote) === file);
    const places = [...new Set(quotes.map(({ line, page }) => page ?? line))].sort((a, b) => a - b);
    return `- [\`${file}\`](/${encodeURI(file).replace(/[()#?]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)})${quotes[0]?.page ? say.pages(places) : say.lines(places)}`;
  });
  const skipped = [...new Set(sections.flatMap(({ findings }) => findings.skipped ?? []))];
  const title = question.replace(/\s+/g, " ").trim();
  return [
    `# ${title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH).toWellFormed()}…` : title}`,
    ...body,
    ...(absent.size > 0 ? [say.absent(say.list([...absent]))] : []),
    ...(skipped.length > 0 ? [say.skipped, skipped.map((each) => `- ${each}`).join("\n")] : []),
    ...(sources.length > 0 ? [`## ${say.sources}`, sources.join("\n")] : []),
    `_${say.label}_`,
  ].join("\n\n");
}
