import type { Quote } from "./passages.ts";
import { type Topic, WHOLE_FOLDER } from "./question.ts";
import { WORDINGS, type Wording } from "./wording.ts";

// What the lead and its subagents say to each other. Each side reads it back from the messages.

export interface Findings {
  quotes: Quote[];
  /** The words that no file has. */
  absent: string[];
  /** The files that could not be searched, each with the reason. */
  skipped?: string[];
  error?: string;
}

export function writeBrief({ terms, context }: Topic, say: Wording): string {
  if (terms.length === 0) return say.overview;
  return say.brief + say.list(terms) + (context.length > 0 ? `\n${say.context}${say.list(context)}` : "");
}

/** The topic of a subagent's task or of a plan's step, if the text is one. */
export function readBrief(text: string): Topic | undefined {
  const [first = "", second = ""] = text.replace(/^Your step: /, "").split("\n");
  if (WORDINGS.some(({ overview }) => first === overview)) return WHOLE_FOLDER;
  const say = WORDINGS.find(({ brief }) => first.startsWith(brief));
  if (!say) return undefined;
  const words = (line: string, opening: string): string[] =>
    line.startsWith(opening) ? line.slice(opening.length).split(/, |、/) : [];
  return { terms: words(first, say.brief), context: words(second, say.context) };
}

/** A subagent answers in JSON. A plan's observation has parsed it already. */
export function readFindings(answer: unknown): Findings {
  try {
    const findings = typeof answer === "string" ? JSON.parse(answer) : answer;
    if (Array.isArray(findings.quotes)) return findings;
  } catch {
    // Anything else is the harness saying why there are none.
  }
  return { quotes: [], absent: [], error: String(answer) };
}
