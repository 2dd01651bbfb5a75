import { useMutation } from "@tanstack/react-query";
import type { Decision } from "keelson";
import { useCallback, useState } from "react";
import { Refusal } from "../api/request.ts";
import { useThread } from "../api/thread-view.ts";
import { type Decided, keyOf, toAnswers } from "../model/approvals.ts";
import type { Pause } from "../model/view.ts";
import { Problem } from "../ui/states.tsx";
import { ApprovalCard } from "./approval-card.tsx";
import { Question } from "./question.tsx";
import { QuestionCard } from "./question-card.tsx";

/** All that waits for a person. The run goes on when the last card is decided, or sooner if asked. */
export function Approvals({ pauses }: { pauses: readonly Pause[] }) {
  const { follower } = useThread();
  const [decided, setDecided] = useState<Decided>({});
  const [offers, setOffers] = useState<Decided>({});
  const onOffer = useCallback(
    (key: string, offer: Decision | undefined) => setOffers((all) => ({ ...all, [key]: offer })),
    [],
  );
  const send = useMutation({
    mutationFn: (answers: Record<string, unknown>) => follower.answer(answers),
    // The card that was pressed is gone, and the keyboard needs somewhere to be.
    onSuccess: () => document.querySelector<HTMLElement>("[aria-label=Conversation]")?.focus({ preventScroll: true }),
  });

  const cards = pauses.flatMap((pause) =>
    pause.approvals.map((approval) => ({ pause, approval, key: keyOf(pause, approval) })),
  );
  const decide = (more: Decided): void => {
    const all = { ...decided, ...more };
    setDecided(all);
    send.reset();
    if (cards.every(({ key }) => all[key])) send.mutate(toAnswers(pauses, all));
  };
  const open = cards.filter(({ key }) => !decided[key]);
  const offered = open.filter(({ key }) => offers[key]);
  const ready = toAnswers(pauses, decided);
  const failed = pauses.filter(({ key }) => send.isError && key in send.variables);

  return (
    <fieldset className="approvals" aria-label="Waiting for you" disabled={send.isPending} hidden={pauses.length === 0}>
      {cards.map(({ pause, approval, key }) => {
        const Card =
          approval.name === "ask_user" && !approval.allowedDecisions.includes("approve") ? QuestionCard : ApprovalCard;
        return (
          <Card
            key={key}
            id={key}
            approval={approval}
            asker={pause.asker}
            decision={decided[key]}
            refused={send.error instanceof Refusal && failed.includes(pause)}
            onDecide={(decision) => decide({ [key]: decision })}
            onOffer={onOffer}
          />
        );
      })}
      {pauses.map(({ key, value, asker, approvals }) =>
        approvals.length > 0 ? null : (
          <Question key={key} value={value} asker={asker} onAnswer={(answer) => send.mutate({ [key]: answer })} />
        ),
      )}
      {failed.length > 0 && <Problem error={send.error} />}
      {(cards.length > 1 || (cards.length > 0 && failed.length > 0)) && (
        <div className="actions">
          <span className="aside">
            {cards.length - open.length} of {cards.length} decided
          </span>
          {Object.keys(ready).length > 0 && (
            <button type="button" className="button" onClick={() => send.mutate(ready)}>
              Send decisions
            </button>
          )}
          {open.length > 1 && offered.length > 0 && (
            <button
              type="button"
              className="button"
              onClick={() => decide(Object.fromEntries(offered.map(({ key }) => [key, offers[key]])))}
            >
              {offered.length === open.length ? `Approve all ${open.length}` : `Approve the other ${offered.length}`}
            </button>
          )}
        </div>
      )}
    </fieldset>
  );
}
