import type { Decision, PendingApproval } from "keelson";
import { oneLine, safe, wrap } from "../terminal/text.ts";
import type { Terminal } from "./frontend.ts";

/** True for the pause of `ask_user`, which takes an answer. A rule that gates that tool asks for an approval. */
export function isQuestion({ name, allowedDecisions }: PendingApproval): boolean {
  return name === "ask_user" && !allowedDecisions.includes("approve");
}

function choicesOf({ args }: PendingApproval): string[] {
  return Array.isArray(args.choices) ? args.choices.map(String) : [];
}

export function questionLines(request: PendingApproval): string[] {
  const choices = choicesOf(request).map((choice, index) => `  ${index + 1}. ${oneLine(choice)}`);
  return [...safe(String(request.args.question)).split("\n"), ...choices];
}

/** A number picks that choice, unless it is itself one of the choices. No text declines. */
export function answerTo(request: PendingApproval, typed: string): Decision {
  const [choices, text] = [choicesOf(request), typed.trim()];
  if (!text) return { type: "reject" };
  const number = text.normalize("NFKC");
  const picked = /^\d+$/.test(number) && !choices.includes(text) ? choices[Number(number) - 1] : undefined;
  return { type: "respond", message: picked ?? text };
}

/** Undefined if the person leaves the question waiting. */
export async function askQuestion(
  request: PendingApproval,
  heading: string,
  { screen, keyboard }: Terminal,
): Promise<Decision | undefined> {
  const { paint, width } = screen;
  const lines = [paint.yellow(heading), ...questionLines(request)].flatMap((line) => wrap(line, width - 2));
  const how = `Type ${choicesOf(request).length > 0 ? "a number or " : ""}your answer. Enter alone skips it.`;
  screen.print(["", ...lines.map((line) => `${paint.yellow("┃")} ${line}`), ...wrap(paint.dim(how), width)]);
  const typed = await keyboard.interject("Answer:");
  return typed === undefined ? undefined : answerTo(request, typed);
}
