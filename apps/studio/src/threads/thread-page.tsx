import { useMutation } from "@tanstack/react-query";
import { GitFork, MessageSquare, PanelRight, SearchX, Trash2 } from "lucide-react";
import { Link, useLocation } from "wouter";
import { keelson, sdk } from "../api/client.ts";
import { refreshThreads } from "../api/queries.ts";
import { ThreadContext, useParam, useThread, useThreadView } from "../api/thread-view.ts";
import { ExportButton } from "../citations/export-button.tsx";
import { Composer } from "../conversation/composer.tsx";
import { Conversation } from "../conversation/conversation.tsx";
import { Inspector } from "../inspector/inspector.tsx";
import { ThreadsButton, useShowPane } from "../ui/panes.tsx";
import { Banner, Empty, Loading, Problem } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";
import { threadPath } from "./thread-path.ts";

function Header() {
  const { follower, stored, runId } = useThread();
  const [, navigate] = useLocation();
  const show = useShowPane();
  const title = stored ? stored.thread.summary.title || "Untitled" : "Thread";
  const status = runId ? "busy" : stored?.thread.summary.status;
  const remove = useMutation({
    mutationFn: () => sdk.threads.delete(follower.threadId),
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
          disabled={!stored || runId !== undefined}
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
      <Problem error={remove.error} />
    </header>
  );
}

/** Stands in for the message box while an earlier checkpoint is shown. */
function PastBar() {
  const { follower, past } = useThread();
  const [, navigate] = useLocation();
  const [, setAt] = useParam("at");
  const fork = useMutation({
    mutationFn: () => keelson.fork(follower.threadId, past?.checkpointId),
    onSuccess({ thread_id }) {
      refreshThreads();
      navigate(threadPath(thread_id));
    },
  });
  const actions = (
    <>
      <button type="button" className="button" onClick={() => setAt(undefined)}>
        Back to the latest
      </button>
      <button type="button" className="button primary" disabled={fork.isPending} onClick={() => fork.mutate()}>
        <GitFork /> Fork from here
      </button>
    </>
  );
  return (
    <>
      <Problem error={fork.error ?? past?.error} />
      <Banner actions={actions}>
        This is an earlier checkpoint{past?.createdAt && `, from ${new Date(past.createdAt).toLocaleString()}`}.
      </Banner>
    </>
  );
}

function Dock() {
  const { follower, assistant, stored, running, past, trouble } = useThread();
  const idle = stored?.pauses.length ? "Or send a message, which cancels what waits" : "Send a message";
  return (
    <div className="dock column">
      {trouble && <Banner tone="warning">{trouble} Trying again…</Banner>}
      {past ? (
        <PastBar />
      ) : (
        <Composer
          draftKey={follower.threadId}
          placeholder={running ? "Steer the agent. It reads this at its next turn" : idle}
          onSend={(text) => follower[running ? "steer" : "send"](assistant.assistant_id, text)}
          onStop={running ? () => follower.stop() : undefined}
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
