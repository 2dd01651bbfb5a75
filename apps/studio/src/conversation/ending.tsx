import { useMutation } from "@tanstack/react-query";
import { MessageSquare, Play, X } from "lucide-react";
import type { ReactNode } from "react";
import { newId, statusOf } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { Approvals } from "../approvals/approvals.tsx";
import { elapsed, json } from "../model/format.ts";
import type { Waiting } from "../model/view.ts";
import { Code } from "../ui/code.tsx";
import { Banner, Empty, Loading, Problem } from "../ui/states.tsx";
import { useElapsed } from "../ui/use-elapsed.ts";

const STOPS: Record<string, string> = {
  cut_off: "the answer was cut off at the model's output limit",
  filtered: "the provider's content filter stopped the answer",
  refused: "the model declined to answer",
  paused: "the provider kept pausing the turn",
  malformed: "the model could not make a valid tool call",
  thought_only: "the model thought, but gave no answer",
  empty: "the model's replies were empty",
};

/** Asking again would get the same answer. */
const FINAL_STOPS = ["filtered", "refused"];
/** A model that has been silent for this long is worth a word. */
const SILENCE_MS = 10_000;

function Outcome() {
  const { follower, view, values, entries, waiting } = useThread();
  const resume = useMutation({ mutationFn: () => follower.resume() });
  const goOn = useMutation({ mutationFn: () => follower.send({ id: newId(), text: "Go on from where you stopped." }) });
  if (!view || view.status === "waiting") return null;

  const offer = (label: string, action: typeof resume) => (
    <button type="button" className="button" disabled={action.isPending} onClick={() => action.mutate()}>
      <Play /> {label}
    </button>
  );
  const say = (tone: "info" | "warning" | "error", text: string, actions: ReactNode) => (
    <>
      <Banner tone={tone} actions={actions}>
        {text}
      </Banner>
      <Problem error={resume.error ?? goOn.error} />
    </>
  );
  const mayResume = view.can_continue || waiting.length > 0;
  if (view.status === "error")
    return say(
      "error",
      `The run failed. ${view.failure ?? "The program that ran it says why."}`,
      mayResume && offer("Try again", resume),
    );
  if (view.can_continue)
    return say("info", "The run has not finished. Its work so far is kept.", offer("Continue", resume));
  if (mayResume) return say("info", "The run ended before it read what waits.", offer("Send now", resume));
  if (view.status === "incomplete") {
    const stop = values?.stopReason ?? "";
    const reason = `The run ended early: ${STOPS[stop] ?? stop.replaceAll("_", " ")}.`;
    if (FINAL_STOPS.includes(stop)) return say("warning", `${reason} Edit your message, or send another.`, undefined);
    return say("warning", reason, offer("Go on", goOn));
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

function Working() {
  const { live, heardAt, view } = useThread();
  const silence = useElapsed(heardAt, 1_000);
  if (view?.holder) {
    const { pid, same_machine } = view.holder;
    return (
      <Banner>
        Another program, such as keelson run, has this thread: process {pid} on{" "}
        {same_machine ? "the server's" : "another"} machine. You can steer it from here, and stop it only there.
      </Banner>
    );
  }
  const retry =
    live.retry ?? [...(live.subagents ?? [])].find(([id, each]) => each.retry && live.calls?.has(id))?.[1].retry;
  const runsTool = [...(live.calls?.values() ?? [])].some(({ name }) => name !== "task" && name !== "submit_plan");
  return (
    <>
      <Loading>{retry ? `Asking the model again. ${retry}` : "Working…"}</Loading>
      {silence > SILENCE_MS && !runsTool && (
        <p className="hint">
          Nothing has come from the model for {elapsed(silence)}. You can stop, and continue later.
        </p>
      )}
    </>
  );
}

function WaitingMessages() {
  const { follower, waiting, running } = useThread();
  const withdraw = useMutation({ mutationFn: (message: Waiting) => follower.withdraw(message) });
  const steering = running ? "Waits for the agent's next turn" : "Waits for the next run";
  return (
    <>
      {waiting.map((message) => (
        <div key={message.id} className="bubble unread">
          <small>{message.run_id ? "Waits in the queue" : steering}</small>
          <p>{message.text}</p>
          <button type="button" className="button" onClick={() => withdraw.mutate(message)}>
            <X /> Withdraw
          </button>
        </div>
      ))}
      {running && statusOf(withdraw.error) === 404 ? (
        <Banner>The model has read that message already.</Banner>
      ) : (
        statusOf(withdraw.error) !== 404 && <Problem error={withdraw.error} />
      )}
    </>
  );
}

/** What follows the last row: what the run is doing, or how it ended and what to do about it. */
export function Ending() {
  const { follower, running, past, live, view, elsewhere, withheld } = useThread();
  if (past || !view) return <div className="ending" />;
  const dismiss = (
    <button type="button" className="button" onClick={() => follower.dismiss()}>
      {withheld.length > 0 ? "Show what waits now" : "Dismiss"}
    </button>
  );
  return (
    <div className="ending">
      <WaitingMessages />
      {(live.notices ?? view.notices).map((notice) => (
        <Banner key={notice} tone="warning">
          {notice}
        </Banner>
      ))}
      {elsewhere.length > 0 && (
        <Banner tone="warning" actions={dismiss}>
          {elsewhere.join(" ")}
        </Banner>
      )}
      <Approvals pauses={view.pauses.filter(({ key }) => !withheld.includes(key))} />
      {running ? <Working /> : <Outcome />}
    </div>
  );
}
