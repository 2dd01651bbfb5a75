import { useMutation, useQuery } from "@tanstack/react-query";
import type { Rewind } from "keelson/rewind";
import { Undo2 } from "lucide-react";
import { useState } from "react";
import { keelson } from "../api/client.ts";
import { refreshThreads } from "../api/queries.ts";
import { useThread } from "../api/thread-view.ts";
import { plural } from "../model/format.ts";
import { Failed, Loading, Problem } from "../ui/states.tsx";

const LABEL = "Undo to before this message";
const ACTIONS = {
  restore: "goes back to what it was",
  remove: "is deleted",
  conflict: "stays: someone else has changed it",
  unsaved: "stays: there is no copy of it",
};

const openModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

function UndoDialog({ id, onClose }: { id: string; onClose(): void }) {
  const { follower } = useThread();
  const preview = useQuery({
    queryKey: ["rewind", follower.threadId, id],
    queryFn: () => keelson.rewind(follower.threadId, { message_id: id, dry_run: true }),
    gcTime: 0,
  });
  const undo = useMutation({
    async mutationFn({ files }: Rewind) {
      const stuck = files.filter(({ action }) => action === "conflict" || action === "unsaved");
      await follower.rewind(
        id,
        stuck.map(({ path }) => path),
      );
      refreshThreads();
    },
    // A file may have changed since it was shown.
    onError: () => void preview.refetch(),
  });
  const { data } = preview;
  return (
    <dialog ref={openModal} className="passage" aria-label={LABEL} closedby="any" onClose={onClose}>
      <h2>{LABEL}</h2>
      {preview.error && <Failed query={preview} />}
      {preview.isLoading && <Loading />}
      {data && (
        <>
          <p>
            This drops {plural(data.messages, "message")} for good.{data.files.length === 0 && " No file changes."}
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
          <div className="readings" tabIndex={0}>
            {data.files.map(({ path, action }) => (
              <p key={path}>
                <code>{path}</code> {ACTIONS[action]}
              </p>
            ))}
          </div>
          <p className="hint">What shell commands and other tools did is not undone.</p>
        </>
      )}
      <Problem error={undo.error} />
      <form method="dialog" className="actions">
        <button type="submit" className="button">
          Cancel
        </button>
        <button
          type="button"
          className="button primary"
          disabled={!data || undo.isPending}
          onClick={() => data && undo.mutate(data)}
        >
          Undo
        </button>
      </form>
    </dialog>
  );
}

/** On a message of the user's: takes the thread and its files back to before it. */
export function UndoButton({ id }: { id: string }) {
  const { running, past } = useThread();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="icon-button undo"
        aria-label={LABEL}
        title={LABEL}
        disabled={running || Boolean(past)}
        onClick={() => setOpen(true)}
      >
        <Undo2 />
      </button>
      {open && <UndoDialog id={id} onClose={() => setOpen(false)} />}
    </>
  );
}
