import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { keelson, unlessMissing } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { TodoList } from "../inspector/todos.tsx";
import { mergeEntries } from "../model/live.ts";
import { type Call, toEntries } from "../model/transcript.ts";
import { Code } from "../ui/code.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { Failed, Loading } from "../ui/states.tsx";
import { Row } from "./row.tsx";

/** A subagent's own conversation. It is stored apart from the thread's, and read when it is opened. */
export function Subagent({ call: { id, args, result } }: { call: Call }) {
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
