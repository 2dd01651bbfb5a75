import { ArrowDown } from "lucide-react";
import { type MouseEvent, useLayoutEffect, useRef, useState } from "react";
import { Virtualizer } from "virtua";
import { useThread } from "../api/thread-view.ts";
import { OpenRows } from "./disclosure.tsx";
import { Ending } from "./ending.tsx";
import { Row } from "./row.tsx";

/** Closer to the end than this, in pixels, counts as being there. */
const NEAR = 48;

/** Only the rows in view are in the page. It follows the end until the reader scrolls up or opens something. */
export function Conversation() {
  const { entries, outbox } = useThread();
  const [open] = useState(() => new Set<string>());
  const [away, setAway] = useState(false);
  const scrollRef = useRef<HTMLElement>(null);
  const place = useRef({ following: true, top: 0 });

  const follow = (): void => {
    place.current.following = true;
    scrollRef.current?.scrollTo({ top: scrollRef.current.scrollHeight });
  };
  const onScroll = (): void => {
    const { scrollTop, scrollHeight, clientHeight } = scrollRef.current as HTMLElement;
    const near = scrollHeight - scrollTop - clientHeight < NEAR;
    place.current = { following: near || (place.current.following && scrollTop >= place.current.top), top: scrollTop };
    setAway(!place.current.following);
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
  useLayoutEffect(() => void (outbox.length > 0 && follow()), [outbox.length]);
  // biome-ignore-end lint/correctness/useExhaustiveDependencies: as above

  return (
    <div className="conversation">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section ref={scrollRef} aria-label="Conversation" tabIndex={0} onScroll={onScroll} onClickCapture={onClick}>
        <div className="column">
          <OpenRows value={open}>
            <Virtualizer data={entries} scrollRef={scrollRef} bufferSize={600}>
              {(entry) => <Row key={entry.id} entry={entry} />}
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
