import { useState } from "react";
import { plural } from "../model/format.ts";

const SHOWN_AT_FIRST = 20_000;

/** Text as it is, in a box that scrolls. */
export function Code({ text, className = "" }: { text: string; className?: string }) {
  const [whole, setWhole] = useState(false);
  const hidden = whole ? 0 : text.length - SHOWN_AT_FIRST;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <pre className={`code ${className}`} tabIndex={0}>
        {hidden > 0 ? text.slice(0, SHOWN_AT_FIRST) : text}
      </pre>
      {hidden > 0 && (
        <button type="button" className="button" onClick={() => setWhole(true)}>
          Show {plural(hidden, "more character")}
        </button>
      )}
    </>
  );
}
