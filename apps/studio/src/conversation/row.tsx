// A row can be a call, a call can hold a subagent, and a subagent's conversation is rows again.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Brain, FoldVertical, Info } from "lucide-react";
import { memo, useMemo } from "react";
import { keelson, unlessMissing } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { Answer } from "../citations/answer.tsx";
import { dataIn, elapsed, json, plural, subjectOf } from "../model/format.ts";
import { mergeEntries } from "../model/live.ts";
import { stepCall } from "../model/revisions.ts";
import { type Call, type Entry, isLatestCall, toEntries } from "../model/transcript.ts";
import { Boundary } from "../ui/boundary.tsx";
import { Code } from "../ui/code.tsx";
import { Data } from "../ui/data.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { Failed, Loading } from "../ui/states.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { TodoList } from "../ui/todo-list.tsx";
import { useElapsed } from "../ui/use-elapsed.ts";
import { Disclosure } from "./disclosure.tsx";
import { Forkable } from "./fork.tsx";
import { RequestButton } from "./request-button.tsx";

const NOT_WHOLE: Record<string, string> = {
  stopped: "Stopped here. The model will not see this text.",
  cut_off: "Cut off at the model's output limit.",
  filtered: "Stopped by the provider's content filter.",
  refused: "The model declined.",
};
/** A longer answer in JSON would make too many elements, and is shown as text. */
const MAX_DATA_LENGTH = 20_000;

function Content({ entry }: { entry: Entry }) {
  const data = entry.kind === "answer" && entry.text.length < MAX_DATA_LENGTH && dataIn(entry.text);
  if (data) return <Data value={data} />;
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

/** A subagent's rows are not `forkable`, since they are no messages of the thread. */
export const Row = memo(function Row({ entry, forkable }: { entry: Entry; forkable?: boolean }) {
  const content = <Content entry={entry} />;
  const isMessage = entry.kind === "user" || entry.kind === "steer" || entry.kind === "answer";
  return (
    <div className={`row ${entry.kind}`}>
      <Boundary>
        {forkable && isMessage ? <Forkable entry={entry}>{content}</Forkable> : content}
        {isMessage && entry.ending && (
          <p className="not-whole">{NOT_WHOLE[entry.ending] ?? "This is no whole answer."}</p>
        )}
      </Boundary>
      {(entry.kind === "answer" || entry.kind === "call") && <RequestButton id={entry.id} />}
    </div>
  );
});

function Stopwatch({ since }: { since: number }) {
  return elapsed(useElapsed(since, 200));
}

export function CallDetails({ call }: { call: Call }) {
  const { id, name, args, result } = call;
  const revision = useThread().revisions.find(({ callId }) => callId === id);
  if (name === "task") return <Subagent call={call} />;
  return (
    <>
      {revision ? (
        <div className="nested">
          {revision.steps.map((step) => (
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
          <dt>
            {
              { error: "Error", refused: "Why it did not run", answered: "A person's answer", success: "Result" }[
                result.status
              ]
            }
          </dt>
          <dd>
            <Code text={result.text || "(empty)"} className={result.status} />
          </dd>
        </dl>
      )}
    </>
  );
}

function CallRow({ call }: { call: Call }) {
  const { running, live, view, values, revisions, needsAnswer } = useThread();
  const { id, name, args, result, startedAt } = call;
  const waits = !result && needsAnswer(id);
  // Another program's events do not come here, so its open calls are known only from the thread.
  const runsElsewhere = view?.status === "held" && view.next.includes("tools") && isLatestCall(values, id);
  const busy = running && !result && !waits && (startedAt !== undefined || runsElsewhere);
  const stepFailed = revisions.find(({ callId }) => callId === id)?.steps.some(({ status }) => status === "failed");
  const ended = result && (stepFailed ? "error" : result.status);
  const inner = busy ? live.lanes.get(id)?.entries.findLast((each) => each.kind === "call") : undefined;
  const retry = busy ? live.subagents?.get(id)?.retry : undefined;
  const latest = retry ? `Asking the model again. ${retry}` : inner && `${inner.name} ${subjectOf(inner)}`;
  const head = (
    <>
      <StatusIcon status={ended ?? (busy ? "running" : waits ? "waiting" : "pending")} />
      <span className={name === "task" ? "agent-name" : "name"}>
        {name === "task" ? String(args.subagent_type ?? "subagent") : name}
      </span>
      <span className="subject">
        {subjectOf(call)}
        {latest && <small>{latest}</small>}
      </span>
      <span className="time">
        {busy && startedAt ? (
          <Stopwatch since={startedAt} />
        ) : (
          result?.durationMs !== undefined && elapsed(result.durationMs)
        )}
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
  const { follower, live, view } = useThread();
  const lane = live.lanes.get(id);
  const stored = useQuery({
    queryKey: ["subagent", follower.threadId, id, view?.run_id, result?.status],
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
      {result && result.status !== "success" && <Code text={result.text} className={result.status} />}
      {result?.status === "success" && !answered && !stored.isPending && <Markdown text={result.text} />}
    </>
  );
}
