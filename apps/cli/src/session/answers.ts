import { Command, type Interrupt } from "@langchain/langgraph";
import type { Decision, FilePreview, PendingApproval } from "keelson";
import type { ResumeFlags } from "../flags.ts";
import { changeLines } from "../render/change.ts";
import { oneLine, safe, wrap } from "../terminal/text.ts";
import { allowanceFor, FETCH_TOOL } from "../workspace/fetch-approval.ts";
import { hideKeys } from "../workspace/hide-keys.ts";
import { askApproval } from "./ask-approval.ts";
import { answerTo, askQuestion, isQuestion, questionLines } from "./ask-question.ts";
import type { Frontend } from "./frontend.ts";
import type { Thread } from "./thread.ts";

/** The answers that the command line gives in advance. */
export type Given = Pick<ResumeFlags, "yes" | "approve" | "reject" | "answer">;

const PREVIEW_LINES = 40;
const UNATTENDED = "Nobody is here to approve this address. Fetch only those that the user gave or a search found.";
const ALLOW_FETCH = 'To allow it, add its host to "fetch.allow" in keelson.config.json, or pass --yes.';

export function questionOf({ value }: Interrupt<unknown>): string {
  return safe(typeof value === "string" ? value : JSON.stringify(value, null, 2));
}

export async function previewOf(thread: Thread, request: PendingApproval): Promise<FilePreview | undefined> {
  const preview = await thread.preview(request);
  // This differs from the placeholder that the model saw, so a write of that placeholder over a key shows in the diff.
  const hidden = (text: string): string => hideKeys(text, thread.workspace.keys, "[your key]");
  return preview && { ...preview, before: hidden(preview.before), after: hidden(preview.after) };
}

export function decidedAlready(
  request: PendingApproval,
  thread: Thread,
  { yes, approve, reject, answer }: Given,
): Decision | undefined {
  if (reject !== undefined) return { type: "reject", message: reject === true ? undefined : reject };
  if (answer !== undefined && isQuestion(request)) return answerTo(request, answer);
  const approved = yes || approve || thread.allows(allowanceFor(request)) || thread.workspace.commands?.covers(request);
  return approved && request.allowedDecisions.includes("approve") ? { type: "approve" } : undefined;
}

async function ask(
  request: PendingApproval,
  place: string,
  thread: Thread,
  frontend: Frontend,
): Promise<Decision | undefined> {
  const by =
    request.agent === thread.agent.spec.name || request.agent === "agent" ? "" : ` for ${oneLine(request.agent)}`;
  if (isQuestion(request)) {
    const answer = await frontend.converse((terminal) => askQuestion(request, `Question${by}${place}`, terminal));
    if (answer) frontend.note(answer.type === "respond" ? `Answered: ${answer.message}` : "Skipped.");
    return answer;
  }
  const preview = await previewOf(thread, request);
  const verdict = await frontend.converse((terminal) =>
    askApproval(request, preview, `Approval needed${by}${place}`, terminal, thread.workspace.commands),
  );
  if (verdict?.type === "always") {
    thread.allow(allowanceFor(request));
    frontend.note(`${allowanceFor(request)} is allowed for this thread.`);
    return { type: "approve" };
  }
  if (verdict?.type === "reject") frontend.note(verdict.message ? `Rejected: ${verdict.message}` : "Rejected.");
  else if (verdict)
    frontend.note({ approve: "Approved.", edit: "Approved as edited.", respond: "Answered." }[verdict.type]);
  return verdict;
}

/** An answer to all that the thread waits for, or undefined if any of it must go on waiting. */
export async function resumeWith(
  thread: Thread,
  decide: (request: PendingApproval, all: PendingApproval[]) => Promise<Decision | undefined>,
  answer: (interrupt: Interrupt<unknown>) => Promise<string | undefined>,
): Promise<Command | undefined> {
  const requests = await thread.agent.pendingApprovals(thread.config);
  const resume: Record<string, unknown> = {};
  for (const interrupt of await thread.agent.pendingInterrupts(thread.config)) {
    const { id = "", value } = interrupt;
    const decisions: Decision[] = [];
    for (const request of requests.filter(({ interruptId }) => interruptId === id)) {
      const decision = await decide(request, requests);
      if (!decision) return undefined;
      decisions.push(decision);
    }
    if (decisions.length === 0) resume[id] = await answer(interrupt);
    else resume[id] = (value as { type?: string }).type === "tool_approval" ? decisions[0] : { decisions };
    if (resume[id] === undefined) return undefined;
  }
  return new Command({ resume });
}

/** Research can go on without one page, so a script's run waits for a fetch only if the settings ask for that. */
function canGoWithout({ name }: PendingApproval, { settings: { agentFile, approvals } }: Thread): boolean {
  return name === FETCH_TOOL && !agentFile && !(typeof approvals === "object" && approvals[name]);
}

/**
 * Answers from the command line, and failing that from the person at the terminal.
 * `isNew` says that the pause began in this run, and was not left waiting for someone.
 */
export async function answerPauses(
  thread: Thread,
  frontend: Frontend,
  given: Given,
  isNew: boolean,
): Promise<Command | undefined> {
  const skipped: PendingApproval[] = [];
  const skip = (request: PendingApproval): Decision | undefined => {
    if (!isNew || !canGoWithout(request, thread)) return undefined;
    skipped.push(request);
    return { type: "reject", message: UNATTENDED };
  };
  const resume = await resumeWith(
    thread,
    async (request, all) => {
      const place = all.length > 1 ? ` (${all.indexOf(request) + 1} of ${all.length})` : "";
      const decision =
        decidedAlready(request, thread, given) ??
        (frontend.canAsk ? await ask(request, place, thread, frontend) : skip(request));
      if (!decision) return undefined;
      const shown = thread.takeShown(request);
      // --yes approves whatever comes, and rests on nothing that was shown.
      return given.yes ? decision : { ...decision, shown, askAgain: frontend.canAsk };
    },
    async (interrupt) => {
      if (given.answer !== undefined || !frontend.canAsk) return given.answer;
      return frontend.converse(({ screen, keyboard }) => {
        screen.print(["", ...wrap(questionOf(interrupt), screen.width)]);
        return keyboard.interject("Answer:");
      });
    },
  );
  for (const { args } of resume ? skipped : [])
    frontend.note(
      `Not fetched, since nobody is here to approve it: ${oneLine(String(args.url))}\n${ALLOW_FETCH}`,
      "yellow",
    );
  return resume;
}

/** Says what a thread waits for, and how to answer it. */
export async function explainWaiting(thread: Thread, frontend: Frontend): Promise<void> {
  const pending = await thread.agent.pendingApprovals(thread.config);
  const requests = pending.filter((request) => !isQuestion(request));
  const interrupts = await thread.agent.pendingInterrupts(thread.config);
  const others = interrupts.filter(({ id }) => !pending.some(({ interruptId }) => interruptId === id));
  const questions = [...pending.filter(isQuestion).map(questionLines), ...others.map((other) => [questionOf(other)])];
  const resume = `keelson resume ${safe(thread.argument)}`;
  // A person who was asked has seen it already.
  if (!frontend.canAsk) {
    for (const request of requests) {
      const change = changeLines(request, await previewOf(thread, request), frontend.canvas);
      const more = change.length > PREVIEW_LINES ? [`… and ${change.length - PREVIEW_LINES} more lines`] : [];
      frontend.print([
        "",
        `Waiting for approval of ${oneLine(request.name)}:`,
        ...change.slice(0, PREVIEW_LINES),
        ...more,
      ]);
    }
    frontend.print(questions.flatMap((question) => ["", "Waiting for an answer:", ...question]));
  }
  frontend.print([
    "",
    `The thread is waiting. In a terminal, answer with: ${resume}`,
    ...(requests.length > 0
      ? [
          `  Approve this:  ${resume} --approve`,
          `  Approve all:   ${resume} --yes`,
          `  Reject it:     ${resume} --reject "the reason"`,
        ]
      : []),
    ...(questions.length > 0 ? [`  Answer it:     ${resume} --answer "the answer"`] : []),
  ]);
}
