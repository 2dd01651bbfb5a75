import { useInfiniteQuery } from "@tanstack/react-query";
import type { Decision, PendingApproval } from "keelson";
import { Check, Pencil, Reply, Undo2, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useThread } from "../api/thread-view.ts";
import { changesFile } from "../model/approvals.ts";
import { reveal } from "../model/format.ts";
import type { Pause } from "../model/view.ts";
import { Banner } from "../ui/states.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { Asker } from "./asker.tsx";
import { Change, changeQuery } from "./change.tsx";
import { FieldsForm } from "./fields-form.tsx";

export interface CardProps {
  id: string;
  approval: PendingApproval;
  asker: Pause["asker"];
  decision: Decision | undefined;
  /** True if the server has turned the decision down. */
  refused: boolean;
  onDecide(decision: Decision | undefined): void;
  /** Offers the decision that "Approve all" may make for this card, or none while it must be left out. */
  onOffer(id: string, approval: Decision | undefined): void;
}

type Choice = Decision["type"];

const CHOICES = {
  reject: { Icon: X, label: "Reject", done: "Rejected", status: "refused" },
  respond: { Icon: Reply, label: "Respond", done: "Answered in its place", status: "answered" },
  edit: { Icon: Pencil, label: "Edit", done: "Approved as edited", status: "completed" },
  approve: { Icon: Check, label: "Approve", done: "Approved", status: "completed" },
} as const;

const WISHES: Record<string, string> = {
  execute: "run a command",
  write_file: "write a file",
  edit_file: "edit a file",
  delete: "delete a file or folder",
  submit_plan: "run a plan",
};

export function ApprovalCard({ id, approval, asker, decision, refused, onDecide, onOffer }: CardProps) {
  const { agent = "agent", name, args, description, problem, allowedDecisions } = approval;
  // An edit that could not run comes back as the call's arguments, ready to be corrected.
  const [opened, setForm] = useState<Choice | undefined>(problem && !changesFile(approval) ? "edit" : undefined);
  const [edited, setEdited] = useState({ args, count: 0 });
  const form = refused && decision?.type === "edit" ? "edit" : opened;
  const card = useRef<HTMLElement>(null);

  const call = { name, args, agent, within: asker.call_id };
  const change = useInfiniteQuery({
    ...changeQuery(useThread().follower.threadId, id, call),
    enabled: changesFile(approval),
  });
  const shown = change.data?.pages[0]?.shown;
  const mayRun = !changesFile(approval) || change.data !== undefined;
  const isOffered = mayRun && !form && allowedDecisions.includes("approve");
  useEffect(
    () => onOffer(id, isOffered ? { type: "approve", shown, askAgain: true } : undefined),
    [id, isOffered, shown, onOffer],
  );

  const decide = (made: Decision | undefined): void => {
    card.current?.focus({ preventScroll: true });
    setForm(undefined);
    if (made?.type === "edit") setEdited({ args: made.editedAction.args, count: edited.count + 1 });
    onDecide(made && { ...made, shown, askAgain: true });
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
        <StatusIcon status={decision && !form ? CHOICES[decision.type].status : "waiting"} silent />
        <span className="agent-name">{agent}</span> wants to {wish}
      </h2>
      <Asker asker={asker} />
      {problem && <Banner tone="error">{reveal(problem)}</Banner>}
      {description && <p className="brief">{reveal(description)}</p>}
      {form !== "edit" &&
        (decision?.type === "edit" ? (
          <Change id={`${id}/${edited.count}`} call={{ ...call, args: edited.args }} />
        ) : (
          <Change id={id} call={call} />
        ))}

      {form === "edit" && (
        <FieldsForm
          {...shared}
          fields={edited.args}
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
      {decision && !form && (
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
                  disabled={type === "approve" && !mayRun && !change.error}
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
