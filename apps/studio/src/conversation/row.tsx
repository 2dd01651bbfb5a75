import { Brain, FoldVertical, Info } from "lucide-react";
import { memo } from "react";
import { plural } from "../model/format.ts";
import type { Entry } from "../model/transcript.ts";
import { Boundary } from "../ui/boundary.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { CallRow } from "./call-row.tsx";
import { Disclosure } from "./disclosure.tsx";

function Content({ entry }: { entry: Entry }) {
  switch (entry.kind) {
    case "call":
      return <CallRow call={entry} />;
    case "answer":
      return <Markdown text={entry.text} />;
    case "user":
    case "steer":
      return (
        <p className="bubble">
          {entry.kind === "steer" ? <small>Steering</small> : <span className="sr-only">You: </span>}
          {entry.text}
        </p>
      );
    case "summary":
      return (
        <Disclosure
          id={entry.id}
          className="aside mark"
          head={
            <>
              <FoldVertical /> The first {plural(entry.messages, "message")} were summarized
            </>
          }
        >
          <p className="hint">From here on the model reads a summary in their place. The thread keeps them all.</p>
          {entry.text && <Markdown text={entry.text} />}
        </Disclosure>
      );
    default: {
      const head =
        entry.kind === "note" ? (
          <>
            <Info /> Note to the model
          </>
        ) : (
          <>
            <Brain /> Reasoning
          </>
        );
      return (
        <Disclosure id={entry.id} className="aside" head={head}>
          <Markdown text={entry.text} />
        </Disclosure>
      );
    }
  }
}

export const Row = memo(function Row({ entry }: { entry: Entry }) {
  return (
    <div className={`row ${entry.kind}`}>
      <Boundary>
        <Content entry={entry} />
      </Boundary>
    </div>
  );
});
