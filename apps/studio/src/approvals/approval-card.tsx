import type { Decision, PendingApproval } from "keelson";
import { Check, Pencil, Reply, Undo2, X } from "lucide-react";
import { useRef, useState } from "react";
import { reveal } from "../model/format.ts";
import { StatusIcon } from "../ui/status.tsx";
import { Change } from "./change.tsx";
import { FieldsForm } from "./fields-form.tsx";

export interface CardProps {
  approval: PendingApproval;
  decision: Decision | undefined;
  onDecide(decision: Decision | undefined): void;
}

type Choice = Decision["type"];

const CHOICES = {
  reject: { Icon: X, label: "Reject", done: "Rejected" },
  respond: { Icon: Reply, label: "Respond", done: "Answered in its place" },
  edit: { Icon: Pencil, label: "Edit", done: "Approved as edited" },
  approve: { Icon: Check, label: "Approve", done: "Approved" },
};

const WISHES: Record<string, string> = {
  execute: "run a command",
  write_file: "write a file",
  edit_file: "edit a file",
  delete: "delete a file or folder",
  submit_plan: "run a plan",
};

export function ApprovalCard({ approval, decision, onDecide }: CardProps) {
  const { agent = "agent", name, description, allowedDecisions } = approval;
  const [form, setForm] = useState<Choice>();
  // Kept when the decision is taken back, so that an edit which the server refused can be corrected.
  const [edited, setEdited] = useState(approval.args);
  const card = useRef<HTMLElement>(null);
  const decide = (made: Decision | undefined): void => {
    card.current?.focus({ preventScroll: true });
    setForm(undefined);
    if (made?.type === "edit") setEdited(made.editedAction.args);
    onDecide(made);
  };

  const wish = Object.hasOwn(WISHES, name) ? WISHES[name] : `call ${reveal(name)}`;
  const cancel = (
    <button type="button" className="button" onClick={() => decide(undefined)}>
      Cancel
    </button>
  );
  const shared = { opened: true, children: cancel };
  return (
    <section ref={card} className="card" tabIndex={-1} aria-label={`${agent} wants to ${wish}`}>
      <h2>
        <StatusIcon status={decision ? (decision.type === "reject" ? "failed" : "completed") : "waiting"} silent />
        <span className="agent-name">{agent}</span> wants to {wish}
      </h2>
      {/* The default description only repeats the call. */}
      {description && !description.startsWith("Approval is needed") && <p className="brief">{description}</p>}
      {form !== "edit" && <Change name={name} args={decision?.type === "edit" ? edited : approval.args} />}

      {form === "edit" && (
        <FieldsForm
          {...shared}
          fields={edited}
          submit="Approve as edited"
          onSubmit={(args) => decide({ type: "edit", editedAction: { name, args } })}
        />
      )}
      {form === "reject" && (
        <FieldsForm
          {...shared}
          fields={{ "Reason (optional)": "" }}
          submit="Reject"
          onSubmit={(typed) => decide({ type: "reject", message: Object.values(typed).join("").trim() || undefined })}
        />
      )}
      {form === "respond" && (
        <FieldsForm
          {...shared}
          fields={{ "Result to give the agent": "" }}
          submit="Respond"
          onSubmit={(typed) => decide({ type: "respond", message: Object.values(typed).join("") })}
        />
      )}
      {decision && (
        <div className="actions">
          <span className="aside">{CHOICES[decision.type].done}</span>
          <button type="button" className="button" onClick={() => decide(undefined)}>
            <Undo2 /> Change
          </button>
        </div>
      )}
      {!decision && !form && (
        <div className="actions">
          {(Object.keys(CHOICES) as Choice[])
            .filter((type) => allowedDecisions.includes(type))
            .map((type) => {
              const { Icon, label } = CHOICES[type];
              const press = (): void => (type === "approve" ? decide({ type }) : setForm(type));
              return (
                <button
                  key={type}
                  type="button"
                  className={type === "approve" ? "button primary" : "button"}
                  onClick={press}
                >
                  <Icon /> {label}
                </button>
              );
            })}
        </div>
      )}
    </section>
  );
}
