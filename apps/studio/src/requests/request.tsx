import type { RecordedRequest } from "keelson";
import { useMemo, useState } from "react";
import { Disclosure } from "../conversation/disclosure.tsx";
import { amount, plural } from "../model/format.ts";
import {
  describeChange,
  differences,
  fixedParts,
  messageParts,
  type Part,
  textOf,
  totalOf,
} from "../model/requests.ts";
import { Code } from "../ui/code.tsx";
import { Banner } from "../ui/states.tsx";

const PARTS = {
  system: "System prompt",
  tools: "Tools",
  user: "User",
  assistant: "Assistant",
  results: "Tool results",
};
const SIGNS: Record<string, string> = { "+": "added", "-": "removed" };
const SHOWN_AT_FIRST = 30;
const SHOWN_LINES = 200;

function Tokens({ request }: { request: RecordedRequest }) {
  const [total, reported] = [totalOf(request), request.reply?.usage?.input_tokens];
  return (
    <section aria-label="Tokens">
      <h2>About {plural(total, "token")}</h2>
      <dl className="token-parts">
        {Object.entries(request.tokens).map(([part, tokens]) => (
          <div key={part}>
            <dt>{PARTS[part as keyof typeof PARTS]}</dt>
            <dd>
              <meter value={tokens} max={total} aria-hidden /> <span>{amount(tokens)}</span>
            </dd>
          </div>
        ))}
      </dl>
      {reported !== undefined && <p className="aside">The provider counted {amount(reported)}.</p>}
    </section>
  );
}

function Prefix({ request, previous }: { request: RecordedRequest; previous: RecordedRequest }) {
  const { brokeAt, sharedTokens = 0 } = request.prefix ?? {};
  const cached = request.reply?.usage?.input_token_details?.cache_read;
  const place = typeof brokeAt === "number" ? messageParts(previous)[brokeAt]?.title.toLowerCase() : brokeAt;
  const shared = `About ${plural(sharedTokens, "token")} can come from the cache${cached === undefined ? "" : `, and ${amount(cached)} did`}.`;
  return (
    <Banner tone={place ? "warning" : "info"}>
      {place
        ? `The cached prefix broke at ${place.startsWith("message") ? "" : "the "}${place}. `
        : "The prefix is unchanged. "}
      {shared}
    </Banner>
  );
}

/** Shows the end of a long list, which is where a turn's news is. */
function useLatest<T>(items: readonly T[]) {
  const [all, setAll] = useState(false);
  const hidden = all ? 0 : Math.max(items.length - SHOWN_AT_FIRST, 0);
  const more = hidden > 0 && (
    <button type="button" className="button" onClick={() => setAll(true)}>
      Show {amount(hidden)} earlier
    </button>
  );
  return { shown: items.slice(hidden), more };
}

function Difference({ request, previous }: { request: RecordedRequest; previous: RecordedRequest }) {
  const { shown, more } = useLatest(useMemo(() => differences(previous, request), [previous, request]));
  return (
    <section aria-label="Difference">
      <h2>Since request {previous.number}</h2>
      <Prefix request={request} previous={previous} />
      {more}
      {shown.map(({ title, verb, lines }) => (
        <div className="diff" key={verb + title}>
          <div className="diff-head">
            {title} <span className="aside">{verb}</span>
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
          <pre tabIndex={0}>
            {lines.slice(0, SHOWN_LINES).map((line, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity but their place
              <span key={index} className={SIGNS[line.charAt(0)]}>{`${line.charAt(0)} ${line.slice(1)}\n`}</span>
            ))}
            {lines.length > SHOWN_LINES && (
              <span className="gap">{plural(lines.length - SHOWN_LINES, "more line")}</span>
            )}
          </pre>
        </div>
      ))}
    </section>
  );
}

function Contents({ request }: { request: RecordedRequest }) {
  const { number, reply, error } = request;
  const parts = messageParts(request);
  const system = parts.splice(0, request.messages[0]?.role === "system" ? 1 : 0);
  const { shown, more } = useLatest(parts);
  const row = ({ title, text }: Part) => (
    <Disclosure key={title} id={`request ${number} ${title}`} className="aside" head={title}>
      <Code text={text || "(empty)"} />
    </Disclosure>
  );
  return (
    <section aria-label="Contents" className="request-contents">
      <h2>As it was sent</h2>
      {[...fixedParts(request), ...system].map(row)}
      {more}
      {shown.map(row)}
      {row(reply ? { title: "The reply", text: textOf(reply) } : { title: "The failure", text: error ?? "" })}
    </section>
  );
}

export function RequestView({ request, previous }: { request: RecordedRequest; previous: RecordedRequest | null }) {
  return (
    <>
      <Tokens request={request} />
      {request.changes.length > 0 && (
        <section aria-label="Middleware">
          <h2>What the middleware did</h2>
          <dl className="request-changes">
            {request.changes.map((change) => (
              <div key={change.middleware + describeChange(change)}>
                <dt>{change.middleware}</dt>
                <dd>{describeChange(change)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      {previous && <Difference request={request} previous={previous} />}
      <Contents request={request} />
    </>
  );
}
