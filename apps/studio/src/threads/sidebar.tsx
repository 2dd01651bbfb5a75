import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { GitFork, LogOut, Search, SquarePen, X } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { Link } from "wouter";
import { keelson, type ThreadRow } from "../api/client.ts";
import { hasSecret, signOut } from "../api/credentials.ts";
import { threadPath, useOpenThreadId } from "../api/thread-path.ts";
import { when } from "../model/format.ts";
import { More } from "../ui/more.tsx";
import { useShowPane } from "../ui/panes.tsx";
import { Failed, Loading } from "../ui/states.tsx";
import { StatusIcon, statusLabel } from "../ui/status.tsx";
import { ThemeButton } from "../ui/theme-button.tsx";

const PAGE = 50;

function Row({ thread: { thread_id, updated_at, metadata, summary } }: { thread: ThreadRow }) {
  const { title, todos, stop_reason } = summary;
  // A tool that ends the run means to, so that is no early end.
  const status = summary.status === "idle" && stop_reason && stop_reason !== "tool" ? "incomplete" : summary.status;
  const show = useShowPane();
  const current = useOpenThreadId() === thread_id ? "page" : undefined;
  return (
    <li>
      <Link href={threadPath(thread_id)} aria-current={current} onClick={() => show("conversation")}>
        <span className="title">{title || "Untitled"}</span>
        <span className="facts">
          <StatusIcon status={status} silent />
          {statusLabel(status)}
          {metadata?.forked_from && <GitFork role="img" aria-label="A fork" />}
          {todos.total > 0 && (
            <>
              <progress value={todos.completed} max={todos.total} aria-label="Todos done" />
              {todos.completed}/{todos.total}
            </>
          )}
          <time dateTime={updated_at}>{when(updated_at)}</time>
        </span>
      </Link>
    </li>
  );
}

function Threads({ search }: { search: string }) {
  const threads = useInfiniteQuery({
    queryKey: ["threads", search],
    queryFn: ({ pageParam }) => keelson.search({ search: search || undefined, limit: PAGE, offset: pageParam }),
    initialPageParam: 0,
    getNextPageParam: (last, pages) => (last.length < PAGE ? undefined : pages.length * PAGE),
    placeholderData: keepPreviousData,
    refetchInterval: 3_000,
  });
  if (!threads.data) return threads.error ? <Failed query={threads} /> : <Loading />;
  // A thread that is updated between two pages is in both.
  const rows = new Map(threads.data.pages.flat().map((each) => [each.thread_id, each]));
  if (rows.size === 0)
    return (
      <p className="hint">{search ? "No thread has those words." : "No threads yet. Send a message to start one."}</p>
    );
  return (
    <>
      <ul>
        {[...rows].map(([id, thread]) => (
          <Row key={id} thread={thread} />
        ))}
      </ul>
      {threads.hasNextPage && <More onMore={() => threads.fetchNextPage()}>Show older threads</More>}
    </>
  );
}

export function Sidebar() {
  const [search, setSearch] = useState("");
  const show = useShowPane();
  return (
    <nav className="sidebar" aria-label="Threads">
      <button type="button" className="button skip" onClick={() => document.getElementById("composer")?.focus()}>
        Skip to the message box
      </button>
      <div className="bar">
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={24} height={24} />
        <span className="brand">
          Keelson <span>Studio</span>
        </span>
        {(hasSecret("key") || hasSecret("token")) && (
          <button
            type="button"
            className="icon-button"
            aria-label="Forget the key"
            title="Forget the key"
            onClick={signOut}
          >
            <LogOut />
          </button>
        )}
        <ThemeButton />
        <button
          type="button"
          className="icon-button phone-only"
          aria-label="Hide threads"
          onClick={() => show("conversation")}
        >
          <X />
        </button>
      </div>
      <Link href="/" className="button" onClick={() => show("conversation")}>
        <SquarePen /> New thread
      </Link>
      <label className="search">
        <Search />
        <input
          type="search"
          aria-label="Search threads"
          placeholder="Search threads"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </label>
      <div className="threads">
        <Threads search={useDeferredValue(search.trim())} />
      </div>
    </nav>
  );
}
