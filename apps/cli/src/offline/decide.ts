import type { BaseMessage } from "@langchain/core/messages";
import { isFromUser } from "keelson/middleware";
import { readBrief } from "./brief.ts";
import { exchangesIn, type Move } from "./exchange.ts";
import { lead, leadByPlan, type Request } from "./lead.ts";
import { topicsOf, WHOLE_FOLDER } from "./question.ts";
import { research } from "./researcher.ts";

const ASKED = "Asked: ";

/** Notes on a conversation: what was asked, and what was cited. */
function summarize(text: string): string {
  const questions = [...text.matchAll(new RegExp(`^(?:## User\\n|${ASKED})(.+)`, "gm"))].map(
    ([, line]) => `${ASKED}${line}`,
  );
  const cited = new Set(text.match(/`[^`\n]+:\d+`/g));
  return [...new Set(questions), `Cited: ${[...cited].join(", ") || "nothing"}`].join("\n");
}

function requestIn(messages: readonly BaseMessage[]): Request {
  const asked = messages.findLastIndex((message) => isFromUser(message) && !message.additional_kwargs.lc_source);
  const summary = messages.find(({ additional_kwargs }) => additional_kwargs.lc_source === "summarization")?.text ?? "";
  const summarized = summary.split("\n").flatMap((line) => (line.startsWith(ASKED) ? line.slice(ASKED.length) : []));
  const earlier = [
    ...summarized,
    ...messages
      .slice(0, Math.max(asked, 0))
      .filter(isFromUser)
      .map(({ text }) => text),
  ];
  const since = messages.slice(Math.max(asked, 0));
  // A steering message adds to the question.
  const parts = [...(asked < 0 ? summarized.slice(-1) : []), ...since.filter(isFromUser).map(({ text }) => text)];
  const [question, topics, done] = [parts.join(" "), parts.flatMap(topicsOf), exchangesIn(since)];
  if (topics.length > 0) return { question, topics, done, said: "" };
  // "Tell me more" names nothing, so it means the subject before.
  const said = [summary, ...messages.filter(({ type }) => type === "ai").map(({ text }) => text)].join("\n");
  return { question, done, said, topics: earlier.map(topicsOf).findLast(({ length }) => length > 0) ?? [WHOLE_FOLDER] };
}

/** The offline model's next turn, from the request alone. */
export function decide(messages: readonly BaseMessage[], tools: readonly string[]): Move {
  if (tools.length === 0) return { text: summarize(messages.map(({ text }) => text).join("\n")) };
  const brief = readBrief(messages.findLast(isFromUser)?.text ?? "");
  if (brief && tools.includes("grep")) return research(brief, exchangesIn(messages));
  const request = requestIn(messages);
  return tools.includes("submit_plan") ? leadByPlan(request) : lead(request, tools);
}
