import { createHash } from "node:crypto";
import type { ToolContext } from "@keelson/engine";
import { askTogether, type Decision, type Review } from "@keelson/middleware/human-in-the-loop";
import { choicesOf, type Field, labelOf, readAnswer, type Value } from "./form.ts";

/** What a server asks: a form, or that the user visit a page. */
export interface Elicitation {
  message: string;
  url?: string;
  requestedSchema?: { properties?: Record<string, Field>; required?: string[] };
}

export type Reply = { action: "accept" | "decline" | "cancel"; content?: Record<string, Value> };

interface Question {
  question: string;
  choices: string[];
}

const MOST_FIELDS = 50;
const CONSENT: Field = { type: "boolean" };

/** Pauses as `ask_user` does. An answer is undefined where the user skipped the question. */
function ask({ runtime, toolCall }: ToolContext, questions: Question[]): (string | undefined)[] {
  const reviews = questions.map(({ question, choices }, at): Review => {
    const digest = createHash("sha256")
      .update(JSON.stringify([at, question, choices]))
      .digest("hex");
    const args = { question, ...(choices.length > 0 && { choices }) };
    return {
      request: {
        id: `${toolCall.id}:${digest.slice(0, 12)}`,
        name: "ask_user",
        args,
        agent: runtime.agent.name,
        description: question,
      },
      config: { actionName: "ask_user", allowedDecisions: ["respond", "reject"] },
    };
  });
  // After a pause the server is called again, and may ask something else. An answer holds only for its own question.
  const isStale = (decisions: Decision[]): boolean =>
    decisions.some(({ type, id }, at) => type === "respond" && id !== undefined && id !== reviews[at]?.request.id);
  let decisions = askTogether(reviews, runtime);
  while (isStale(decisions)) decisions = askTogether(reviews, runtime);
  return decisions.map((decision) => (decision.type === "respond" && decision.message.trim()) || undefined);
}

/** Asks for each field, and again for those whose answers do not fit. Skipping one that is required declines. */
export async function askForm(server: string, elicitation: Elicitation, context: ToolContext): Promise<Reply> {
  const { message, url, requestedSchema: { properties = {}, required = [] } = {} } = elicitation;
  const fields = Object.entries(properties);
  if (!context.runtime?.canPause || fields.length > MOST_FIELDS) return { action: "cancel" };
  const heading = `The MCP server "${server}" asks: ${message}`;
  // With nothing to fill in, the question is whether to go on.
  const consent = url ? `Open this page if you trust it: ${url}\nHave you finished there?` : "Do you agree?";
  const toAsk = fields.length > 0 ? fields : [["", CONSENT] as const];

  const content: Record<string, Value> = {};
  let open = toAsk.map(([name, field]) => ({ name, field, problem: "" }));
  while (open.length > 0) {
    const answers = ask(
      context,
      open.map(({ name, field, problem }) => ({
        question: `${heading}\n${problem}${field === CONSENT ? consent : labelOf(name, field, required.includes(name))}`,
        choices: choicesOf(field).map(([label]) => label),
      })),
    );
    const asked = open;
    open = [];
    for (const [at, { name, field }] of asked.entries()) {
      const typed = answers[at];
      const { value, problem } = typed
        ? await readAnswer(name, field, typed)
        : { value: field.default as Value | undefined, problem: "" };
      if (problem) open.push({ name, field, problem: `${problem.replace(/\.$/, "")}.\nTry again: ` });
      else if (value !== undefined) content[name] = value;
      else if (required.includes(name)) return { action: "decline" };
    }
    // Defaults must not answer for a user who skipped the whole form.
    if (asked.length === toAsk.length && answers.every((typed) => !typed)) return { action: "decline" };
  }
  if (fields.length > 0) return { action: "accept", content };
  return content[""] ? { action: "accept", ...(!url && { content: {} }) } : { action: "decline" };
}
