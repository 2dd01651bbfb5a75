import { useEffect, useState } from "react";
import { useThread } from "../api/thread-view.ts";
import { elapsed, json, subjectOf } from "../model/format.ts";
import { stepCall } from "../model/revisions.ts";
import type { Call } from "../model/transcript.ts";
import { Code } from "../ui/code.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { Disclosure } from "./disclosure.tsx";
import { Subagent } from "./subagent.tsx";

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
