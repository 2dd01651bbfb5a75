import type { Decision, PendingApproval } from "keelson";
import type { Pause, View } from "./view.ts";

export type Decided = Readonly<Record<string, Decision | undefined>>;

const DONE: Record<string, string> = {
  approve: "approved",
  edit: "approved with changes",
  reject: "rejected",
  respond: "answered by a person",
};

/** Call ids are unique within one agent only, and a call may be asked about twice. */
export function keyOf(pause: Pause, { id }: PendingApproval): string {
  return `${pause.key}/${id}`;
}

/** The answer to each pause whose calls are all decided, by its key. */
export function toAnswers(pauses: readonly Pause[], decided: Decided): Record<string, unknown> {
  const answers = pauses.flatMap((pause) => {
    const decisions = pause.approvals.map((each) => decided[keyOf(pause, each)]);
    if (decisions.length === 0 || decisions.includes(undefined)) return [];
    return [[pause.key, pause.per_call ? decisions[0] : { decisions }]];
  });
  return Object.fromEntries(answers);
}

export function changesFile({ name, args }: Pick<PendingApproval, "name" | "args">): boolean {
  return ["write_file", "edit_file", "delete"].includes(name) && typeof (args.file_path ?? args.path) === "string";
}

/** A sentence for each pause that was in view, is gone, and was not answered by this tab. */
export function answeredElsewhere(
  shown: readonly Pause[],
  now: Pick<View, "pauses" | "answered" | "values">,
  tab: string,
): string[] {
  return shown.flatMap(({ id, key, approvals }) => {
    const record = now.answered.find(({ interrupt_id }) => interrupt_id === id);
    if (record?.sent_by === tab || now.pauses.some((each) => each.key === key)) return [];
    // Another program leaves no record with the server, but its calls have their results.
    const fates = approvals.flatMap(({ id, name }) => {
      const decision = record?.decisions.find(({ call_id }) => call_id === id);
      if (decision) return `${name} was ${DONE[decision.type]}`;
      const result = now.values.messages?.findLast(({ tool_call_id }) => tool_call_id === id);
      const { failure, answered } = result?.response_metadata ?? {};
      return result ? `${name} ${failure === "refused" || answered ? "did not run" : "ran"}` : [];
    });
    return `This was ${record ? "answered" : "answered or cancelled"} elsewhere${fates.length > 0 ? `: ${fates.join(", ")}` : ""}.`;
  });
}
