import { QueryCache, QueryClient, useQuery } from "@tanstack/react-query";
import { keelson, statusOf } from "./client.ts";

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

export function useInfo() {
  return useQuery({ queryKey: ["info"], queryFn: () => keelson.info(), staleTime: Infinity });
}

export function refreshThreads(): void {
  void queries.invalidateQueries({ queryKey: ["threads"] });
}
