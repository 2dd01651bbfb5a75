import { ArrowDown } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, useLayoutEffect, useRef, useState } from "react";
import { Virtualizer } from "virtua";
import { useThread } from "../api/thread-view.ts";
import { OpenRows } from "./disclosure.tsx";
import { Ending } from "./ending.tsx";
import { Row } from "./row.tsx";

/** Closer to the end than this, in pixels, counts as being there. */
const NEAR = 48;

/** Only the rows in view are in the page. It follows the end until the reader scrolls up or opens something. */
export function Conversation() {
  const { entries, waiting } = useThread();
  const sent = entries.filter(({ kind }) => kind === "user" || kind === "steer").length + waiting.length;
  const [open] = useState(() => new Set<string>());
  const [away, setAway] = useState(false);
  const scrollRef = useRef<HTMLElement>(null);
  const place = useRef({ following: true, top: 0 });

  const follow = (): void => {
    const scroller = scrollRef.current as HTMLElement;
    scroller.scrollTop = scroller.scrollHeight;
    place.current = { following: true, top: scroller.scrollTop };
  };
  const onScroll = (): void => {
    const { scrollTop: top, scrollHeight, clientHeight } = scrollRef.current as HTMLElement;
    const below = scrollHeight - top - clientHeight;
    // Content that shrinks also moves the view up, but leaves it at the very end.
    const following = top < place.current.top ? below < 2 : place.current.following || below < NEAR;
    place.current = { following, top };
    setAway(!following && below >= NEAR);
  };
  // The browser would glide there, and be stopped on the way by rows that are measured as they appear.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== scrollRef.current || !["Home", "End"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "End") follow();
    else scrollRef.current.scrollTo({ top: 0 });
  };
  const onClick = ({ target }: MouseEvent): void => {
    if ((target as Element).closest("[aria-expanded=false]")) place.current.following = false;
  };

  // biome-ignore-start lint/correctness/useExhaustiveDependencies: `follow` reads only refs
  useLayoutEffect(() => {
    const scroller = scrollRef.current as HTMLElement;
    const observer = new ResizeObserver(() => place.current.following && follow());
    for (const element of [scroller, ...scroller.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => void (document.activeElement?.closest(".composer") && follow()), [sent]);
  // biome-ignore-end lint/correctness/useExhaustiveDependencies: as above

  return (
    <div className="conversation">
      <section
        ref={scrollRef}
        aria-label="Conversation"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
        tabIndex={0}
        onScroll={onScroll}
        onKeyDown={onKeyDown}
        onClickCapture={onClick}
      >
        <div className="column">
          <OpenRows value={open}>
            <Virtualizer data={entries} scrollRef={scrollRef} bufferSize={600}>
              {(entry) => <Row key={entry.id} entry={entry} forkable />}
            </Virtualizer>
            <Ending />
          </OpenRows>
        </div>
      </section>
      {away && (
        <button type="button" className="button to-end" onClick={follow}>
          <ArrowDown /> Latest
        </button>
      )}
    </div>
  );
}
