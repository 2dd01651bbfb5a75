import { useMutation } from "@tanstack/react-query";
import { MessageSquare, Play } from "lucide-react";
import { useThread } from "../api/thread-view.ts";
import { Approvals } from "../approvals/approvals.tsx";
import { json } from "../model/format.ts";
import { Code } from "../ui/code.tsx";
import { Banner, Empty, Loading, Problem } from "../ui/states.tsx";

const STOPS: Record<string, string> = {
  cut_off: "the answer was cut off at the model's output limit",
  filtered: "the provider's content filter stopped the answer",
  refused: "the model declined to answer",
  paused: "the provider kept pausing the turn",
  malformed: "the model could not make a valid tool call",
  thought_only: "the model thought, but gave no answer",
  empty: "the model's replies were empty",
};

function Outcome() {
  const { follower, assistant, stored, values, failure, entries } = useThread();
  const resume = useMutation({ mutationFn: () => follower.run(assistant.assistant_id, { input: null }) });
  if (stored?.pauses.length) return <Approvals key={stored.pauses.map(({ id }) => id).join()} {...stored} />;

  const status = stored?.thread.summary.status;
  const failed = status === "error" || failure !== undefined;
  if (failed || status === "unfinished") {
    const action = status !== "idle" && (
      <button type="button" className="button" disabled={resume.isPending} onClick={() => resume.mutate()}>
        <Play /> {failed ? "Try again" : "Continue"}
      </button>
    );
    return (
      <>
        <Banner tone={failed ? "error" : "info"} actions={action}>
          {failed
            ? `The run failed. ${failure ?? "The server's log says why."}`
            : "The run has not finished. Its work so far is kept."}
        </Banner>
        <Problem error={resume.error} />
      </>
    );
  }
  if (values?.stopReason && values.stopReason !== "tool") {
    const reason = STOPS[values.stopReason] ?? values.stopReason.replaceAll("_", " ");
    return <Banner tone="warning">The run ended early: {reason}. Send a message to go on.</Banner>;
  }
  if (values?.structuredResponse !== undefined) return <Code text={json(values.structuredResponse)} />;
  return (
    entries.length === 0 && (
      <Empty icon={MessageSquare} title="No messages yet">
        Send one to begin.
      </Empty>
    )
  );
}

/** What follows the last row: what the run is doing, or how it ended and what to do about it. */
export function Ending() {
  const { running, past, live, outbox } = useThread();
  if (past) return <div className="ending" />;
  const { retry, notices = [] } = live;
  const unread = outbox.filter(({ kind }) => kind === "steer");
  return (
    <div className="ending">
      {unread.map(({ id, text }) => (
        <p key={id} className="bubble unread">
          <small>Waits for the agent's next turn</small>
          {text}
        </p>
      ))}
      {notices.map((notice) => (
        <Banner key={notice} tone="warning">
          {notice}
        </Banner>
      ))}
      {running ? <Loading>{retry ? `Asking the model again. ${retry}` : "Working…"}</Loading> : <Outcome />}
    </div>
  );
}
