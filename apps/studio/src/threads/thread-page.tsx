import { useMutation } from "@tanstack/react-query";
import { GitFork, MessageSquare, PanelRight, SearchX, Trash2 } from "lucide-react";
import { Link, useLocation } from "wouter";
import { setParams } from "../api/address.ts";
import { keelson } from "../api/client.ts";
import { refreshThreads } from "../api/queries.ts";
import { threadPath } from "../api/thread-path.ts";
import { ThreadContext, useThread, useThreadView } from "../api/thread-view.ts";
import { ExportButton } from "../citations/export-button.tsx";
import { Composer } from "../conversation/composer.tsx";
import { Conversation } from "../conversation/conversation.tsx";
import { useFork } from "../conversation/fork.tsx";
import { Inspector } from "../inspector/inspector.tsx";
import { ThreadsButton, useShowPane } from "../ui/panes.tsx";
import { Banner, Empty, Loading, Problem } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";

function Header() {
  const { follower, view } = useThread();
  const [, navigate] = useLocation();
  const show = useShowPane();
  const title = view ? view.title || "Untitled" : "Thread";
  const status = view?.status;
  const remove = useMutation({
    mutationFn: () => keelson.delete(follower.threadId),
    onSuccess() {
      refreshThreads();
      navigate("/");
    },
  });
  return (
    <header>
      <title>{`${status === "waiting" ? "Needs you: " : ""}${title} · Keelson Studio`}</title>
      <div className="bar">
        <ThreadsButton />
        <h1>{title}</h1>
        <span role="status">{status && <Badge status={status} />}</span>
        <ExportButton />
        <button
          type="button"
          className="icon-button"
          aria-label="Delete thread"
          title="Delete thread"
          disabled={!view || status === "busy" || status === "held"}
          onClick={() => confirm("Delete this thread and its history? This cannot be undone.") && remove.mutate()}
        >
          <Trash2 />
        </button>
        <button
          type="button"
          className="icon-button to-details"
          aria-label="Show details"
          onClick={() => show("details")}
        >
          <PanelRight />
        </button>
        <button
          type="button"
          className="icon-button to-conversation"
          aria-label="Show conversation"
          data-entry="details"
          onClick={() => show("conversation")}
        >
          <MessageSquare />
        </button>
      </div>
      {typeof view?.metadata.forked_from === "string" && (
        <p className="origin">
          <GitFork />
          <span>
            A fork of <Link href={threadPath(view.metadata.forked_from)}>another thread</Link>.
            {view.shares_files && " Both work in the same folder, so a change to a file shows in both."}
          </span>
        </p>
      )}
      <Problem error={remove.error} />
    </header>
  );
}

/** Stands in for the message box while an earlier checkpoint is shown. */
function PastBar() {
  const { past, view } = useThread();
  const fork = useFork();
  const point = { checkpoint_id: past?.checkpointId ?? "" };
  const actions = (
    <>
      <button type="button" className="button" onClick={() => setParams({ at: undefined }, { step: true })}>
        Back to the latest
      </button>
      <button type="button" className="button primary" disabled={fork.isPending} onClick={() => fork.mutate({ point })}>
        <GitFork /> Fork from here
      </button>
    </>
  );
  return (
    <>
      <Problem error={fork.error ?? past?.error} />
      <Banner actions={actions}>
        This is an earlier checkpoint{past?.createdAt && `, from ${new Date(past.createdAt).toLocaleString()}`}.
        {view?.shares_files && " A fork shares this thread's folder, and finds the files as they are now."}
      </Banner>
    </>
  );
}

function Dock() {
  const { follower, assistant, view, running, past, trouble } = useThread();
  const idle = view?.pauses.length ? "Or send a message, which cancels what waits" : "Send a message";
  return (
    <div className="dock column">
      {trouble && <Banner tone="warning">{trouble} Trying again…</Banner>}
      {past ? (
        <PastBar />
      ) : (
        <Composer
          draftKey={follower.threadId}
          placeholder={running ? "Steer the agent. It reads this at its next turn" : idle}
          onSend={(message) => follower.send(message)}
          hasArrived={(id) =>
            [view?.waiting, view?.values.messages].some((list) => list?.some((each) => each.id === id))
          }
          steers={running}
          onStop={view?.run_id ? () => follower.stop() : undefined}
        >
          {assistant.model}
        </Composer>
      )}
    </div>
  );
}

export function ThreadPage({ threadId }: { threadId: string }) {
  const view = useThreadView(threadId);
  if (view.missing) {
    return (
      <main className="gate">
        <h1 className="sr-only">Keelson Studio</h1>
        <Empty icon={SearchX} title="There is no such thread">
          <p>It may have been deleted, or belong to another server.</p>
          <Link href="/">Start a new thread</Link>
        </Empty>
      </main>
    );
  }
  return (
    <ThreadContext value={view}>
      <main className="thread">
        <Header />
        <div className="talk">
          {view.values ? (
            <Conversation key={view.past?.checkpointId} />
          ) : (
            <div className="gate">{!view.past?.error && <Loading>Loading the thread…</Loading>}</div>
          )}
          <Dock />
        </div>
        <Inspector />
      </main>
    </ThreadContext>
  );
}
