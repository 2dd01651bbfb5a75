import { useMutation } from "@tanstack/react-query";
import { GitFork, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { type ForkPoint, keelson } from "../api/client.ts";
import { refreshThreads } from "../api/queries.ts";
import { threadPath } from "../api/thread-path.ts";
import { useThread } from "../api/thread-view.ts";
import { FieldsForm } from "../approvals/fields-form.tsx";
import type { Prose } from "../model/transcript.ts";
import { Problem } from "../ui/states.tsx";
import { saveDraft } from "./draft.ts";
import { UndoButton } from "./undo.tsx";

const TITLE_LENGTH = 80;

/** Forks the thread, sends the text there if there is any, and opens the fork. */
export function useFork() {
  const { threadId } = useThread().follower;
  const [, navigate] = useLocation();
  return useMutation({
    async mutationFn({ point, text }: { point: ForkPoint; text?: string }) {
      const { thread_id } = await keelson.branch(threadId, point);
      // If it cannot be sent, it waits in the fork's message box.
      if (text) await keelson.send(thread_id, saveDraft(thread_id, text)).catch(() => {});
      refreshThreads();
      navigate(threadPath(thread_id));
    },
  });
}

/** A message that can be edited, or an answer to fork from. Either way this thread stays as it is. */
export function Forkable({ entry: { kind, id, text }, children }: { entry: Prose; children: ReactNode }) {
  const { values, view } = useThread();
  const [editing, setEditing] = useState(false);
  const fork = useFork();
  // Streamed text has no message yet.
  if (!values?.messages?.findLast((each) => each.id === id)) return children;

  const resend = (typed: string): void => {
    const title =
      values.messages?.[0]?.id === id ? typed.slice(0, TITLE_LENGTH).replace(/\s+/g, " ").toWellFormed() : undefined;
    if (typed && !fork.isPending) fork.mutate({ point: { before: id, title }, text: typed });
  };
  const [Icon, label] = kind === "answer" ? [GitFork, "Fork from here"] : [Pencil, "Edit this message"];
  const press = (): void => {
    if (kind !== "answer") setEditing(!editing);
    else if (!fork.isPending) fork.mutate({ point: { after: id } });
  };
  return (
    <div className="forkable">
      {editing ? (
        <FieldsForm
          opened
          fields={{ "Edited message": text }}
          submit="Send in a fork"
          onSubmit={(typed) => resend(Object.values(typed).join("").trim())}
        >
          <span className="aside">
            This thread stays as it is.{view?.shares_files && " The fork works in the same folder."}
          </span>
        </FieldsForm>
      ) : (
        children
      )}
      <button
        type="button"
        className="icon-button"
        aria-label={label}
        title={label}
        aria-pressed={kind === "answer" ? undefined : editing}
        onClick={press}
      >
        <Icon />
      </button>
      {kind === "user" && <UndoButton id={id} />}
      <Problem error={fork.error} />
    </div>
  );
}
