import type { ThreadState } from "@langchain/langgraph-sdk";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { GitCommitVertical, History as HistoryIcon } from "lucide-react";
import { sdk } from "../api/client.ts";
import { useParam, useThread } from "../api/thread-view.ts";
import { plural, subjectOf } from "../model/format.ts";
import { toEntries, type Values } from "../model/transcript.ts";
import { useShowPane } from "../ui/panes.tsx";
import { Empty, Failed, Loading } from "../ui/states.tsx";

/** Each checkpoint comes with its whole state, so pages are short and only a line of each is kept. */
const PAGE = 12;

function lineOf({ checkpoint, created_at, next, values }: ThreadState<Values>) {
  const messages = values.messages ?? [];
  const last = toEntries({ messages: messages.slice(-50) }).at(-1);
  let gist = "The start of the thread";
  if (last?.kind === "call") gist = `${last.result ? "Ran" : "About to run"} ${last.name} ${subjectOf(last)}`;
  else if (last)
    gist = `${last.kind === "answer" ? "Agent" : last.kind === "note" ? "Note" : "You"}: ${last.text?.slice(0, 200)}`;
  const facts = [
    created_at && new Date(created_at).toLocaleTimeString(),
    plural(messages.length, "message"),
    next.length > 0 && `next: ${[...new Set(next)].join(", ")}`,
  ];
  return { id: checkpoint.checkpoint_id ?? "", gist, facts: facts.filter(Boolean).join(" · ") };
}

export function History() {
  const { follower, stored, runId } = useThread();
  const [at, setAt] = useParam("at");
  const show = useShowPane();
  const history = useInfiniteQuery({
    queryKey: ["history", follower.threadId, stored?.state.checkpoint?.checkpoint_id, runId],
    queryFn: async ({ pageParam: checkpoint_id }) => {
      const before = checkpoint_id ? { configurable: { checkpoint_id } } : undefined;
      return (await sdk.threads.getHistory(follower.threadId, { limit: PAGE, before })).map(lineOf);
    },
    initialPageParam: "",
    getNextPageParam: (last) => (last.length < PAGE ? undefined : last.at(-1)?.id),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    enabled: stored !== undefined,
  });
  if (!history.data) return history.error ? <Failed query={history} /> : <Loading />;
  const lines = history.data.pages.flat();
  if (lines.length === 0) {
    return (
      <Empty icon={HistoryIcon} title="No checkpoints">
        Each step of a run makes one.
      </Empty>
    );
  }
  const look = (id: string): void => {
    setAt(id);
    show("conversation");
  };

  return (
    <section aria-label="Checkpoints">
      <p className="aside">Pick a checkpoint to see the thread as it was, and to fork from there.</p>
      <ol className="list">
        {lines.map(({ id, gist, facts }) => (
          <li key={id}>
            <button type="button" className="item" aria-pressed={id === at} onClick={() => look(id)}>
              <GitCommitVertical />
              <span className="two-lines">
                <span>{gist}</span>
                <small>{facts}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      {history.error && <Failed query={history} />}
      {history.hasNextPage && (
        <button type="button" className="button" disabled={history.isFetching} onClick={() => history.fetchNextPage()}>
          Show earlier checkpoints
        </button>
      )}
    </section>
  );
}
