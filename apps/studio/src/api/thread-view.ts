import { useQuery } from "@tanstack/react-query";
import type { Plan, Todo, Usage } from "keelson";
import { createContext, use, useMemo, useSyncExternalStore } from "react";
import { useSearchParams } from "wouter";
import { currentPlan, mergeEntries, NOTHING_LIVE, ROOT } from "../model/live.ts";
import { type Revision, revisionsOf } from "../model/revisions.ts";
import { contextTokensOf, type Entry, toEntries, type Values } from "../model/transcript.ts";
import { type Assistant, sdk } from "./client.ts";
import { Follower, type Following } from "./follower.ts";
import { useInfo } from "./queries.ts";

/** A thread as the page shows it: now, or at the checkpoint that the URL names. */
export interface ThreadView extends Following {
  follower: Follower;
  assistant: Assistant;
  /** Set while an earlier checkpoint is shown. */
  past?: { checkpointId: string; createdAt?: string | null; error: Error | null };
  running: boolean;
  /** Undefined until they have loaded. */
  values?: Values;
  entries: readonly Entry[];
  todos: Todo[];
  plan?: Plan;
  revisions: Revision[];
  usage?: Usage;
  contextTokens: number;
  /** The nodes that run now, or will run next. */
  activeNodes: string[];
}

export const ThreadContext = createContext<ThreadView | undefined>(undefined);

export function useThread(): ThreadView {
  return use(ThreadContext) as ThreadView;
}

/** One value in the URL's query, so that a reload or a link shows the same thing. */
export function useParam(name: string): [string | undefined, (value: string | undefined) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string | undefined): void => {
    const next = new URLSearchParams(location.search);
    if (value === undefined) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true });
  };
  return [params.get(name) ?? undefined, set];
}

export function useThreadView(threadId: string): ThreadView {
  const follower = useMemo(() => new Follower(threadId), [threadId]);
  const now = useSyncExternalStore(follower.subscribe, follower.snapshot);
  const assistants = useInfo().data?.assistants ?? [];
  const [at] = useParam("at");
  const earlier = useQuery({
    queryKey: ["checkpoint", threadId, at],
    queryFn: () => sdk.threads.getState(threadId, at),
    enabled: at !== undefined,
    staleTime: Infinity,
    gcTime: 0,
  });

  const state = at ? earlier.data : now.stored?.state;
  const values = state?.values;
  const live = at ? NOTHING_LIVE : now.live;
  const lane = live.lanes.get(ROOT);
  const stored = useMemo(() => toEntries(values ?? {}), [values]);
  const entries = useMemo(() => {
    const unsent = now.outbox.filter(
      ({ id, kind }) => !at && kind === "user" && !stored.some((each) => each.id === id),
    );
    return mergeEntries([...stored, ...unsent], lane?.entries);
  }, [stored, lane, now.outbox, at]);
  const { plan: announced, steps } = live;
  const plan = useMemo(() => currentPlan(values?.plan, { plan: announced, steps }), [values, announced, steps]);
  const revisions = useMemo(() => (plan ? revisionsOf(entries, plan) : []), [entries, plan]);

  const running = now.runId !== undefined && !at;
  const assistant_id = now.stored?.thread.metadata?.assistant_id ?? assistants[0]?.assistant_id ?? "agent";
  return {
    ...now,
    follower,
    assistant: assistants.find((each) => each.assistant_id === assistant_id) ?? { assistant_id },
    ...(at && { past: { checkpointId: at, createdAt: state?.created_at, error: earlier.error } }),
    live,
    running,
    values,
    entries,
    todos: live.todos ?? values?.todos ?? [],
    plan,
    revisions,
    usage: live.usage ?? values?.usage,
    contextTokens: live.contextTokens ?? contextTokensOf(values ?? {}),
    activeNodes: running ? Object.values(now.nodes) : (state?.next ?? []),
  };
}
