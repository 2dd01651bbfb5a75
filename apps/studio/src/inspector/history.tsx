import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { GitCommitVertical, History as HistoryIcon } from "lucide-react";
import { setParams, useParam } from "../api/address.ts";
import { keelson } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { More } from "../ui/more.tsx";
import { useShowPane } from "../ui/panes.tsx";
import { Empty, Failed, Loading } from "../ui/states.tsx";

const OPENINGS = { user: "You:", note: "Note:", answer: "Agent:", calls: "About to run", results: "Result of" };

export function History() {
  const { follower, view } = useThread();
  const at = useParam("at");
  const show = useShowPane();
  const history = useInfiniteQuery({
    queryKey: ["history", follower.threadId, view?.checkpoint?.id],
    queryFn: ({ pageParam }) => keelson.steps(follower.threadId, pageParam || undefined),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    enabled: view !== undefined,
  });
  if (!history.data) return history.error ? <Failed query={history} /> : <Loading />;
  const steps = history.data.pages.flatMap((page) => page.steps);
  if (steps.length === 0) {
    return (
      <Empty icon={HistoryIcon} title="No history">
        Each step of a run appears here.
      </Empty>
    );
  }
  const look = (id: string): void => {
    setParams({ at: id }, { step: true });
    show("conversation");
  };

  return (
    <section aria-label="Checkpoints">
      <p className="aside">Pick a step to see the thread as it was, and to fork from there.</p>
      <ol className="list">
        {steps.map(({ checkpoint_id: id, created_at, kind, text }) => (
          <li key={id}>
            <button type="button" className="item" aria-pressed={id === at} onClick={() => look(id)}>
              <GitCommitVertical />
              <span className="two-lines">
                <span>{`${OPENINGS[kind]} ${text}`}</span>
                <small>{new Date(created_at).toLocaleString()}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      {history.hasNextPage && (
        <More onMore={() => history.fetchNextPage({ cancelRefetch: false })}>Show earlier steps</More>
      )}
      {history.error && <Failed query={history} />}
    </section>
  );
}
