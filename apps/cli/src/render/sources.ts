import type { AgentEvent, Citation } from "keelson";
import { type Canvas, count, hang, oneLine, wrap } from "../terminal/text.ts";

/** What `citationMiddleware` sends once an answer is checked. `answer` is its text, if that has gained marks. */
export interface Checked {
  citations: Citation[];
  answer?: string;
}

export function checkIn(event: AgentEvent): Checked | undefined {
  const isCheck = (event.type as string) === "citations" && event.agent.length === 0 && "citations" in event;
  return isCheck ? (event as unknown as Checked) : undefined;
}

export const isSentBack = (event: AgentEvent): boolean =>
  event.type === "notice" && event.code === "CITATIONS_SENT_BACK" && event.agent.length === 0;

/** A line for each source and status. A failed quote is shown, so that the reader can find it in the answer. */
export function sourceLines(citations: readonly Citation[], { paint, width }: Canvas): string[] {
  const marks = {
    verified: paint.green("✓ verified "),
    read: paint.dim("○ read     "),
    misquoted: paint.red("⚠ misquoted"),
    unread: paint.red("⚠ unread   "),
  };
  const lines = [...new Set(citations.map(({ source }) => source))].flatMap((source) => {
    const own = citations.filter((each) => each.source === source);
    const verified = own.filter(({ status }) => status === "verified").length;
    const line = (status: Citation["status"], detail: string): string =>
      `${marks[status]} ${oneLine(source, Infinity)}${detail && paint.dim(` · ${detail}`)}`;
    const failures = own.flatMap(({ status, quote, page, file }) => {
      const details = [page && `page ${page}`, file && `in ${file}`, quote && `"${oneLine(quote, 80)}"`];
      return status === "misquoted" || status === "unread"
        ? line(status, oneLine(details.filter(Boolean).join(" · ")))
        : [];
    });
    if (verified > 0) return [line("verified", count(verified, "quote")), ...new Set(failures)];
    return failures.length > 0 ? [...new Set(failures)] : [line("read", "")];
  });
  return [paint.bold("Citations"), ...lines.flatMap((line) => hang("  ", wrap(line, width - 2)))];
}
