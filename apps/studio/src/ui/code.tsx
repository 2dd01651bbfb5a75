import { useState } from "react";
import { plural } from "../model/format.ts";
import { More } from "./more.tsx";

const SHOWN_AT_FIRST = 20_000;
/** Laying out megabytes at once would hold up the page. */
const SHOWN_NEXT = 200_000;

/** Text as it is, in a box that scrolls. */
export function Code({ text, className = "" }: { text: string; className?: string }) {
  const [length, setLength] = useState(SHOWN_AT_FIRST);
  const hidden = text.length - length;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <pre className={`code ${className}`} tabIndex={0}>
        {text.slice(0, length)}
      </pre>
      {hidden > 0 && (
        <More onMore={() => setLength(length + SHOWN_NEXT)}>Show more of the {plural(hidden, "character")} left</More>
      )}
    </>
  );
}
