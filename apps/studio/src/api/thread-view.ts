import { useQuery } from "@tanstack/react-query";
import type { Todo } from "keelson";
import { createContext, use, useMemo, useSyncExternalStore } from "react";
import { mergeEntries, NOTHING_LIVE, ROOT, stillWaiting } from "../model/live.ts";
import { withLivePlan } from "../model/revisions.ts";
import { contextTokensOf, type Entry, toEntries, type Values } from "../model/transcript.ts";
import type { Revision, Waiting } from "../model/view.ts";
import { useParam } from "./address.ts";
import { type Assistant, keelson } from "./client.ts";
import { Follower, type Following } from "./follower.ts";
import { useInfo } from "./queries.ts";

/** A thread as the page shows it: now, or at the checkpoint that the URL names. `view` is always the latest. */
export interface ThreadView extends Following {
  follower: Follower;
  assistant: Assistant;
  /** Set while an earlier checkpoint is shown. */
  past?: { checkpointId: string; createdAt?: string | undefined; error: Error | null };
  /** A run is in progress, here or in another program. */
  running: boolean;
  /** Undefined until they have loaded. */
  values?: Values | undefined;
  entries: readonly Entry[];
  waiting: readonly Waiting[];
  todos: Todo[];
  revisions: readonly Revision[];
  cost: NonNullable<Following["view"]>["cost"];
  contextTokens: number;
  /** The nodes that run now, or will run next. */
  activeNodes: string[];
  /** True for a call that cannot go on until a person answers. */
  needsAnswer(callId: string): boolean;
}

export const ThreadContext = createContext<ThreadView | undefined>(undefined);

export function useThread(): ThreadView {
  return use(ThreadContext) as ThreadView;
}

export function useThreadView(threadId: string): ThreadView {
  const follower = useMemo(() => new Follower(threadId), [threadId]);
  const now = useSyncExternalStore(follower.subscribe, follower.snapshot);
  const assistants = useInfo().data?.assistants ?? [];
  const at = useParam("at");
  const earlier = useQuery({
    queryKey: ["checkpoint", threadId, at],
    queryFn: () => keelson.view(threadId, { checkpoint_id: at }),
    enabled: at !== undefined,
    staleTime: Infinity,
    gcTime: 0,
  });

  const shown = at ? earlier.data : now.view;
  const values = shown?.values;
  const live = at ? NOTHING_LIVE : now.live;
  const lane = live.lanes.get(ROOT);
  const stored = useMemo(() => toEntries(shown?.values ?? {}, shown), [shown]);
  const entries = useMemo(() => mergeEntries(stored, lane?.entries), [stored, lane]);
  const revisions = useMemo(() => withLivePlan(shown?.revisions ?? [], live.plan), [shown, live.plan]);
  const assistant_id = now.view?.assistant_id ?? assistants[0]?.assistant_id ?? "agent";
  return {
    ...now,
    follower,
    assistant: assistants.find((each) => each.assistant_id === assistant_id) ?? { assistant_id },
    ...(at && { past: { checkpointId: at, createdAt: shown?.checkpoint?.created_at, error: earlier.error } }),
    live,
    running: !at && (shown?.status === "busy" || shown?.status === "held"),
    values,
    entries,
    waiting: stillWaiting(shown?.waiting ?? [], entries.slice(stored.length)),
    todos: live.todos ?? values?.todos ?? [],
    revisions,
    cost: shown?.cost,
    contextTokens: live.contextTokens ?? contextTokensOf(values ?? {}),
    activeNodes: shown?.run_id ? Object.values(now.nodes) : (shown?.next ?? []),
    needsAnswer: (callId) => Boolean(shown?.pauses.some(({ call_ids }) => call_ids.includes(callId))),
  };
}
