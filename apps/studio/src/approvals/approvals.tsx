import { useMutation } from "@tanstack/react-query";
import type { Decision } from "keelson";
import { useState } from "react";
import type { Stored } from "../api/follower.ts";
import { useThread } from "../api/thread-view.ts";
import { keyOf, toResume } from "../model/approvals.ts";
import { Problem } from "../ui/states.tsx";
import { ApprovalCard } from "./approval-card.tsx";
import { Question } from "./question.tsx";
import { QuestionCard } from "./question-card.tsx";

type Decided = Record<string, Decision | undefined>;

/** All that waits for a person. The run goes on when the last card is decided, or sooner if asked. */
export function Approvals({ pauses, approvals }: Pick<Stored, "pauses" | "approvals">) {
  const { follower, assistant } = useThread();
  const [decided, setDecided] = useState<Decided>({});
  const send = useMutation({
    mutationFn: (resume: Record<string, unknown>) => follower.run(assistant.assistant_id, { command: { resume } }),
    // The card that was pressed is gone, and the keyboard needs somewhere to be.
    onSuccess: () => document.querySelector<HTMLElement>("[aria-label=Conversation]")?.focus({ preventScroll: true }),
  });
  const decide = (more: Decided): void => {
    const all = { ...decided, ...more };
    setDecided(all);
    if (approvals.every((each) => all[keyOf(each)])) send.mutate(toResume(pauses, approvals, all));
  };

  const open = approvals.filter((each) => !decided[keyOf(each)]);
  const ready = toResume(pauses, approvals, decided);
  const questions = pauses.filter(({ id }) => !approvals.some(({ interruptId }) => interruptId === id));
  const approveAll = (): void => decide(Object.fromEntries(open.map((each) => [keyOf(each), { type: "approve" }])));

  return (
    <fieldset className="approvals" aria-label="Waiting for you" disabled={send.isPending}>
      {approvals.map((approval) => {
        const Card =
          approval.name === "ask_user" && !approval.allowedDecisions.includes("approve") ? QuestionCard : ApprovalCard;
        return (
          <Card
            key={keyOf(approval)}
            approval={approval}
            decision={decided[keyOf(approval)]}
            onDecide={(decision) => decide({ [keyOf(approval)]: decision })}
          />
        );
      })}
      {questions.map((pause) => (
        <Question key={pause.id} value={pause.value} onAnswer={(answer) => send.mutate({ [pause.id]: answer })} />
      ))}
      <Problem error={send.error} />
      {(approvals.length > 1 || send.isError) && (
        <div className="actions">
          <span className="aside">
            {approvals.length - open.length} of {approvals.length} decided
          </span>
          {Object.keys(ready).length > 0 && (
            <button type="button" className="button" onClick={() => send.mutate(ready)}>
              Send decisions
            </button>
          )}
          {open.length > 1 && open.every(({ allowedDecisions }) => allowedDecisions.includes("approve")) && (
            <button type="button" className="button" onClick={approveAll}>
              Approve all {open.length}
            </button>
          )}
        </div>
      )}
    </fieldset>
  );
}
