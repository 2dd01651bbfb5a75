import { usePathname } from "wouter/use-browser-location";

export function threadPath(threadId: string): string {
  return `/threads/${encodeURIComponent(threadId)}`;
}

/** Read from the address itself, since the router undoes some escapes and leaves others. */
export function useOpenThreadId(): string | undefined {
  const [, id] = /^\/studio\/threads\/([^/]+)\/?$/.exec(usePathname()) ?? [];
  return id && decodeURIComponent(id);
}
