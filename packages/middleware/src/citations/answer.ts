import { posix } from "node:path";
import { stringsIn } from "@keelson/common";
import { isFromUser, type Runtime, reminder, type State, type Update, withFields } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import { callsOf, textOf } from "../shared/index.ts";
import { backendOf } from "../workspace/index.ts";
import { keyOf, meaningsOf } from "./address.ts";
import { checkerOf } from "./check.ts";
import { hasFailed, withMarks, withoutMarks } from "./marks.ts";
import { findClaims } from "./parse.ts";
import { CORRECTION, correction } from "./prompts.ts";
import { readReport, reportsNamedIn, saveMarks } from "./reports.ts";
import type { Citation, CitationState } from "./state.ts";

const MAX_CHARACTERS = 1_000_000;

/** The answer or a report, with its marks. */
interface Checked {
  file?: string | undefined;
  original: string;
  text: string;
  citations: Citation[];
}

/** The message with other text. Thinking and other blocks stay. */
function withText(message: BaseMessage, text: string): BaseMessage {
  const { content } = message;
  if (typeof content === "string") return withFields(message, { content: text });
  const last = content.findLast(({ type }) => type === "text");
  const blocks = content.flatMap((block) =>
    block.type !== "text" ? block : block === last ? { type: "text", text } : [],
  );
  return withFields(message, { content: blocks });
}

/** Checks the answer, and each report that it or an earlier draft of it names. */
async function checkAll(
  state: State & CitationState,
  runtime: Runtime,
  answer: string,
  drafts: string,
): Promise<Checked[]> {
  const { _ownFiles: own } = state;
  const check = checkerOf(state.sources);
  const { workingDirectory = "/" } = await backendOf(state, runtime);

  async function checkText(original: string, file?: string): Promise<Checked> {
    if (original.length > MAX_CHARACTERS) {
      const message = `The citations of ${file ?? "the answer"} were not checked: it has over ${MAX_CHARACTERS} characters. Ask for it in parts.`;
      runtime.emit({ type: "notice", code: "CITATIONS_UNCHECKED", message });
      return { file, original, text: original, citations: [] };
    }
    const text = withoutMarks(original);
    const folders = [workingDirectory, ...(file ? [posix.dirname(file)] : []), "/"];
    const citations = (await findClaims(text)).flatMap((claim) => {
      const citation = { ...check(claim, folders), ...(file && { file }) };
      const isOwnWork =
        citation.status === "unread" && meaningsOf(claim.target, folders).some((each) => keyOf(each) in own);
      // A plain link from the answer to its own work shows the reader the way, and cites nothing.
      return isOwnWork && !file && claim.isLink && !claim.quote ? [] : citation;
    });
    return { file, original, ...withMarks(text, citations) };
  }

  const checked = [await checkText(answer)];
  for (const path of reportsNamedIn(`${drafts}\n${answer}`, own)) {
    const report = await readReport(path, state, runtime);
    if (report !== undefined) checked.push(await checkText(report, path));
  }
  return checked;
}

const counted = ({ length }: readonly Citation[]): string => `${length} ${length === 1 ? "citation" : "citations"}`;

/** Ends a run: sends failed citations back to the model while it may, and otherwise marks them and records all. */
export async function checkAnswer(
  state: State & CitationState,
  runtime: Runtime,
  maxCorrections: number,
): Promise<Update & { jumpTo?: "model" }> {
  const turn = state.messages.slice(state.messages.findLastIndex(isFromUser) + 1);
  const replies = turn.filter((each) => each.type === "ai" && textOf(each).trim());
  const drafts = replies.filter((each) => callsOf(each).length === 0);
  const isStructured = state.structuredResponse !== undefined;
  const reply = isStructured ? undefined : (state.stopReason && drafts.at(-1)) || replies.at(-1);
  const said = reply ? textOf(reply) : stringsIn(state.structuredResponse).join("\n\n");
  const [answer, ...reports] = (await checkAll(state, runtime, said, drafts.map(textOf).join("\n"))) as [
    Checked,
    ...Checked[],
  ];
  // A structured answer has no text to mark.
  if (!reply) answer.citations = answer.citations.map(({ at: _, ...citation }) => citation);
  const citations = [answer, ...reports].flatMap((each) => each.citations);
  const failed = citations.filter(hasFailed);

  const corrections = turn.filter(({ additional_kwargs }) => additional_kwargs.lc_source === CORRECTION).length;
  if (failed.length > 0 && corrections < maxCorrections && !state.stopReason) {
    const message = `${counted(failed)} failed the check, and the model is asked to correct its answer.`;
    runtime.emit({ type: "notice", code: "CITATIONS_SENT_BACK", message });
    return { messages: [reminder(correction(failed, state._ownFiles), CORRECTION)], jumpTo: "model" };
  }
  if (failed.length > 0) {
    runtime.emit({ type: "notice", code: "CITATIONS_FAILED", message: `${counted(failed)} failed the check.` });
  }
  const isMarked = reply !== undefined && answer.text !== answer.original;
  if (citations.length > 0) runtime.emit({ type: "citations", citations, ...(isMarked && { answer: answer.text }) });
  const id = (reply ?? turn.findLast(({ type }) => type === "ai"))?.id;
  return {
    ...((citations.length > 0 || state.citations.length > 0) && { citations }),
    ...(id && citations.length > 0 && { citationsByAnswer: { [id]: citations } }),
    ...(isMarked && { messages: [withText(reply, answer.text)] }),
    ...(await saveMarks(state, runtime, reports)),
  };
}
