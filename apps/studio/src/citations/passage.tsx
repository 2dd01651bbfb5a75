import { useQuery } from "@tanstack/react-query";
import type { Citation, Source } from "keelson";
import { X } from "lucide-react";
import { request, threadUrl } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { Failed, Loading } from "../ui/states.tsx";
import { Mark, STATUSES } from "./mark.tsx";

/** How much of a long source is shown on each side of a quote, in characters. */
const AROUND = 20_000;
const MAX_READINGS = 20;

const openModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();
const reveal = (mark: HTMLElement | null): void => mark?.scrollIntoView({ block: "center" });

/** A source is text from anywhere, so it is shown as it was read and never rendered. */
function Reading({ source: { title, text, readAt, line, page }, place }: { source: Source; place: Citation["place"] }) {
  const { start = 0, end = 0 } = place ?? {};
  const where = page ? `page ${page}` : line && `from line ${line}`;
  return (
    <section>
      <p className="hint">{[title, where, `read ${new Date(readAt).toLocaleString()}`].filter(Boolean).join(" · ")}</p>
      <p className="code whole">
        {start > AROUND && "…"}
        {text.slice(Math.max(start - AROUND, 0), start)}
        {place && <mark ref={reveal}>{text.slice(start, end)}</mark>}
        {text.slice(end, end + AROUND)}
        {end + AROUND < text.length && "…"}
      </p>
    </section>
  );
}

/** What the agent read of a cited source, with a verified quote highlighted. */
export function Passage({ citation, onClose }: { citation: Citation; onClose(): void }) {
  const { threadId } = useThread().follower;
  const { source, status, quote, place, nearest, page } = citation;
  const query = new URLSearchParams(place ? { id: place.id } : { source });
  const stored = useQuery({
    queryKey: ["sources", threadId, String(query)],
    queryFn: () => request<Source[]>("GET", threadUrl(threadId, `sources?${query}`)),
    enabled: status !== "unread",
    gcTime: 0,
  });
  const readings = stored.data?.filter((each) => place || !page || (each.page ?? page) === page) ?? [];
  return (
    <dialog ref={openModal} className="passage" aria-label={`Source: ${source}`} closedby="any" onClose={onClose}>
      <form method="dialog" className="section-head">
        <Mark status={status} />
        <h2>{source}</h2>
        <button type="submit" className="icon-button" aria-label="Close">
          <X />
        </button>
      </form>
      <p className="hint">{STATUSES[status].meaning}</p>
      {quote && !place && <p>“{quote}”</p>}
      {nearest && <p>The nearest passage: {nearest}</p>}
      {stored.error && <Failed query={stored} />}
      {stored.isLoading && <Loading />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <div className="readings" tabIndex={0}>
        {readings.slice(0, MAX_READINGS).map((each) => (
          <Reading key={each.id} source={each} place={place} />
        ))}
        {readings.length > MAX_READINGS && <p className="hint">And {readings.length - MAX_READINGS} more parts.</p>}
      </div>
    </dialog>
  );
}
