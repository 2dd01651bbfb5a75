import { navigate, useSearch } from "wouter/use-browser-location";

/** Changes values in the address's query. Back undoes a `step`. */
export function setParams(values: Record<string, string | undefined>, { step = false } = {}): void {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) query.delete(name);
    else query.set(name, value);
  }
  navigate(location.pathname + (query.size > 0 ? `?${query}` : ""), { replace: !step });
}

/** One value in the address's query, so that a reload or a link shows the same thing. The router would decode it twice. */
export function useParam(name: string): string | undefined {
  return new URLSearchParams(useSearch()).get(name) ?? undefined;
}
