import { Undo2 } from "lucide-react";
import { reveal } from "../model/format.ts";
import { StatusIcon } from "../ui/status.tsx";
import type { CardProps } from "./approval-card.tsx";
import { Asker } from "./asker.tsx";
import { FieldsForm } from "./fields-form.tsx";

/** A question of `ask_user`. The person picks a choice, writes an answer or skips it. */
export function QuestionCard({ approval, asker, decision, onDecide }: CardProps) {
  const { agent = "agent", args } = approval;
  const choices = Array.isArray(args.choices) ? [...new Set(args.choices.map(String))] : [];
  const answer = (message: string): void => onDecide({ type: "respond", message });
  return (
    <section className="card" aria-label={`${agent} asks`}>
      <h2>
        <StatusIcon status={decision ? "completed" : "waiting"} silent />
        <span className="agent-name">{agent}</span> asks
      </h2>
      <Asker asker={asker} />
      <p className="brief">{reveal(String(args.question))}</p>
      {decision ? (
        <div className="actions">
          <span className="aside">{decision.type === "respond" ? decision.message : "Skipped"}</span>
          <button type="button" className="button" onClick={() => onDecide(undefined)}>
            <Undo2 /> Change
          </button>
        </div>
      ) : (
        <>
          {choices.length > 0 && (
            <div className="choices">
              {choices.map((choice) => (
                <button key={choice} type="button" className="button" onClick={() => answer(choice)}>
                  {reveal(choice)}
                </button>
              ))}
            </div>
          )}
          <FieldsForm
            fields={{ "Your answer": "" }}
            submit="Answer"
            onSubmit={(typed) => answer(Object.values(typed).join(""))}
          >
            <button type="button" className="button" onClick={() => onDecide({ type: "reject" })}>
              Skip
            </button>
          </FieldsForm>
        </>
      )}
    </section>
  );
}
