import type { Citation } from "keelson";
import { useMemo, useState } from "react";
import { useThread } from "../api/thread-view.ts";
import { Markdown, OwnLinks } from "../ui/markdown.tsx";
import { Mark } from "./mark.tsx";
import { Passage } from "./passage.tsx";

/** A model cannot guess this, so it cannot write a link that passes for a mark. */
const PREFIX = `#citation-${crypto.getRandomValues(new Uint32Array(2)).join("")}-`;
const WRITTEN_MARKS = /^(?: \[⚠ \w+\])+/;

/** The text with a link after each citation, which is drawn as its mark. */
function withLinks(text: string, citations: readonly Citation[]): string {
  let [linked, from] = ["", 0];
  for (const [index, { at, file }] of citations.entries()) {
    if (file || at === undefined) continue;
    linked += `${text.slice(from, at)} [mark](${PREFIX}${index})`;
    from = Math.max(from, at + (WRITTEN_MARKS.exec(text.slice(at))?.[0].length ?? 0));
  }
  return linked + text.slice(from);
}

/** An answer in which each checked citation has a mark that opens its source. Those of its reports follow it. */
export function Answer({ id, text }: { id: string; text: string }) {
  const values = useThread().values as { citationsByAnswer?: Record<string, Citation[]> } | undefined;
  const citations = values?.citationsByAnswer?.[id];
  const [opened, setOpened] = useState<Citation>();
  const markFor = useMemo(
    () => (href: string) => {
      const citation = href.startsWith(PREFIX) ? citations?.[Number(href.slice(PREFIX.length))] : undefined;
      if (!citation) return undefined;
      const { status, source } = citation;
      return (
        <button type="button" aria-label={`${status}: ${source}`} title={source} onClick={() => setOpened(citation)}>
          <Mark status={status} />
        </button>
      );
    },
    [citations],
  );
  if (!Array.isArray(citations)) return <Markdown text={text} />;
  return (
    <OwnLinks value={markFor}>
      <Markdown text={withLinks(text, citations)} />
      {[...new Set(citations.flatMap(({ file }) => file ?? []))].map((file) => (
        <ul key={file} className="report-citations" aria-label={`Citations in ${file}`}>
          <li className="hint">Citations in {file}</li>
          {[...citations.entries()].map(
            ([index, each]) =>
              each.file === file && (
                <li key={index}>
                  {markFor(PREFIX + index)} {each.source} {each.quote && <q>{each.quote}</q>}
                </li>
              ),
          )}
        </ul>
      ))}
      {opened && <Passage citation={opened} onClose={() => setOpened(undefined)} />}
    </OwnLinks>
  );
}
