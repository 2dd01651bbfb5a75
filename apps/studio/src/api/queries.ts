import { QueryCache, QueryClient, useQuery } from "@tanstack/react-query";
import { keelson, statusOf } from "./client.ts";
import { onRecovery } from "./request.ts";

export const queries = new QueryClient({
  queryCache: new QueryCache({
    // The key has changed since the page loaded. Asking for the info again brings up the form.
    onError(error, { queryKey }): void {
      if (statusOf(error) === 401 && queryKey[0] !== "info") void queries.resetQueries({ queryKey: ["info"] });
    },
  }),
  // A server on this machine answers with no network at all.
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});

onRecovery(() => void queries.refetchQueries({ type: "active", predicate: ({ state }) => state.status === "error" }));

export function useInfo() {
  return useQuery({
    queryKey: ["info"],
    queryFn: () => keelson.info(),
    staleTime: Infinity,
    refetchInterval: ({ state: { error } }) => error !== null && statusOf(error) === undefined && 2_000,
  });
}

export function refreshThreads(): void {
  void queries.invalidateQueries({ queryKey: ["threads"] });
}
