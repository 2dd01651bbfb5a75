// A row can be a call, a call can hold a subagent, and a subagent's conversation is rows again.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Brain, FoldVertical, Info } from "lucide-react";
import { memo, useEffect, useMemo, useState } from "react";
import { keelson, unlessMissing } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { Answer } from "../citations/answer.tsx";
import { elapsed, json, plural, subjectOf } from "../model/format.ts";
import { mergeEntries } from "../model/live.ts";
import { stepCall } from "../model/revisions.ts";
import { type Call, type Entry, toEntries } from "../model/transcript.ts";
import { Boundary } from "../ui/boundary.tsx";
import { Code } from "../ui/code.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { Failed, Loading } from "../ui/states.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { TodoList } from "../ui/todo-list.tsx";
import { Disclosure } from "./disclosure.tsx";
import { RequestButton } from "./request-button.tsx";

function Content({ entry }: { entry: Entry }) {
  switch (entry.kind) {
    case "call":
      return <CallRow call={entry} />;
    case "answer":
      return <Answer id={entry.id} text={entry.text} />;
    case "user":
    case "steer":
      return (
        <p className="bubble">
          {entry.kind === "steer" ? <small>Steering</small> : <span className="sr-only">You: </span>}
          {entry.text}
        </p>
      );
    case "summary":
      return (
        <Disclosure
          id={entry.id}
          className="aside mark"
          head={
            <>
              <FoldVertical /> The first {plural(entry.messages, "message")} were summarized
            </>
          }
        >
          <p className="hint">From here on the model reads a summary in their place. The thread keeps them all.</p>
          {entry.text && <Markdown text={entry.text} />}
        </Disclosure>
      );
    default: {
      const head =
        entry.kind === "note" ? (
          <>
            <Info /> Note to the model
          </>
        ) : (
          <>
            <Brain /> Reasoning
          </>
        );
      return (
        <Disclosure id={entry.id} className="aside" head={head}>
          <Markdown text={entry.text} />
        </Disclosure>
      );
    }
  }
}

export const Row = memo(function Row({ entry }: { entry: Entry }) {
  return (
    <div className={`row ${entry.kind}`}>
      <Boundary>
        <Content entry={entry} />
      </Boundary>
      {(entry.kind === "answer" || entry.kind === "call") && <RequestButton id={entry.id} />}
    </div>
  );
});

function Stopwatch({ since }: { since: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 200);
    return () => clearInterval(timer);
  }, []);
  return elapsed(Math.max(now - since, 0));
}

export function CallDetails({ call }: { call: Call }) {
  const { id, name, args, result } = call;
  const revision = useThread().revisions.find(({ callId }) => callId === id);
  if (name === "task") return <Subagent call={call} />;
  return (
    <>
      {revision ? (
        <div className="nested">
          {revision.plan.steps.map((step) => (
            <CallRow key={step.id} call={stepCall(id, step)} />
          ))}
        </div>
      ) : (
        <dl className="arguments">
          {Object.entries(args).map(([key, value]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>
                <Code text={json(value)} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {result && (
        <dl className="arguments">
          <dt>{result.status === "error" ? "Error" : "Result"}</dt>
          <dd>
            <Code text={result.text || "(empty)"} className={result.status} />
          </dd>
        </dl>
      )}
    </>
  );
}

export function CallRow({ call }: { call: Call }) {
  const { running, live, stored, past, revisions } = useThread();
  const { id, name, args, result, startedAt } = call;
  const busy = running && !result && startedAt !== undefined;
  const waits = !running && !past && stored?.approvals.some((each) => each.id === id);
  const stepFailed = revisions
    .find(({ callId }) => callId === id)
    ?.plan.steps.some(({ status }) => status === "failed");
  const ended = result && (stepFailed ? "error" : result.status);
  const latest = busy ? live.lanes.get(id)?.entries.findLast((each) => each.kind === "call") : undefined;
  const head = (
    <>
      <StatusIcon status={ended ?? (busy ? "running" : waits ? "waiting" : "pending")} />
      <span className={name === "task" ? "agent-name" : "name"}>
        {name === "task" ? String(args.subagent_type ?? "subagent") : name}
      </span>
      <span className="subject">
        {subjectOf(call)}
        {latest && <small>{`${latest.name} ${subjectOf(latest)}`}</small>}
      </span>
      <span className="time">
        {busy ? <Stopwatch since={startedAt} /> : result?.durationMs !== undefined && elapsed(result.durationMs)}
      </span>
    </>
  );
  return (
    <Disclosure id={id} className="tool" head={head}>
      <CallDetails call={call} />
    </Disclosure>
  );
}

/** A subagent's own conversation. It is stored apart from the thread's, and read when it is opened. */
function Subagent({ call: { id, args, result } }: { call: Call }) {
  const { follower, live, runId } = useThread();
  const lane = live.lanes.get(id);
  const stored = useQuery({
    queryKey: ["subagent", follower.threadId, id, runId, result?.status],
    queryFn: async () => (await unlessMissing(keelson.subagent(follower.threadId, id))) ?? {},
    placeholderData: keepPreviousData,
  });
  const entries = useMemo(() => {
    const all = toEntries(stored.data ?? {});
    // Its task is shown above, and a forked subagent begins with its parent's whole conversation.
    return mergeEntries(all.slice(all.findLastIndex(({ kind }) => kind === "user") + 1), lane?.entries);
  }, [stored.data, lane]);
  const todos = live.subagents?.get(id)?.todos ?? stored.data?.todos ?? [];
  const answered = entries.at(-1)?.kind === "answer";

  return (
    <>
      <p className="brief">{String(args.description ?? "")}</p>
      {todos.length > 0 && <TodoList todos={todos} />}
      {stored.error && <Failed query={stored} />}
      {stored.isPending && <Loading />}
      {entries.length > 0 && (
        <div className="nested">
          {entries.map((entry) => (
            <Row key={entry.id} entry={entry} />
          ))}
        </div>
      )}
      {result?.status === "error" && <Code text={result.text} className="error" />}
      {result?.status === "success" && !answered && !stored.isPending && <Markdown text={result.text} />}
    </>
  );
}
