// The notes of what is done to a thread from outside the graph.
import type { RunnableConfig } from "@langchain/core/runnables";
import type { AgentInfo, PreparedInput } from "../contract/middleware.ts";
import { EDIT_TASK, isRecording } from "../graph/record-request.ts";
import { pausesOf } from "../langgraph/pending-writes.ts";
import { type EditNote, now } from "../record/notes.ts";
import type { HeldThread } from "./hold-thread.ts";

export async function noteAnswers(agent: AgentInfo, { run, saved }: HeldThread, input: PreparedInput): Promise<void> {
  const { resume, update } = input;
  if (!resume || !saved || !isRecording(agent)) return;
  const answers = pausesOf(saved).waiting.flatMap(({ id = "", value }) =>
    id in resume ? { question: value, answer: resume[id] } : [],
  );
  const notes = [{ kind: "answers" as const, answers, ...(update && { update }) }];
  await run.saver?.notebook.write(saved.config.configurable as never, { at: now(), notes });
}

/** Notes an edit that made the checkpoint `made`, together with the requests that it took. */
export async function noteEdit(
  agent: AgentInfo,
  { run, saved }: HeldThread,
  made: RunnableConfig | undefined,
  edit: Pick<EditNote, "values" | "asNode">,
): Promise<void> {
  if (!made || !run.saver || !isRecording(agent)) return;
  const { notebook } = run.saver;
  const note: EditNote = { kind: "edit", checkpointId: made.configurable?.checkpoint_id, ...edit };
  const notes = [note, ...(notebook.take(EDIT_TASK)?.notes ?? [])];
  await notebook.write((saved?.config ?? made).configurable as never, { at: now(), notes });
}
