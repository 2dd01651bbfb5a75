import { useEffect, useState } from "react";

/** The milliseconds since a time, kept up to date. */
export function useElapsed(since: number, everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Math.max(now - since, 0);
}
