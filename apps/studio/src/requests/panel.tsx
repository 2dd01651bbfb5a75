import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ArrowLeft, ScanEye } from "lucide-react";
import { setParams, useParam } from "../api/address.ts";
import { keelson } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { plural } from "../model/format.ts";
import { type Outline, speakerOf, totalOf } from "../model/requests.ts";
import { Banner, Empty, Failed, Loading } from "../ui/states.tsx";
import { RequestView } from "./request.tsx";
import "./requests.css";

function One({ outline, back }: { outline: Outline; back(): void }) {
  const { threadId } = useThread().follower;
  const query = useQuery({
    queryKey: ["request", threadId, outline],
    queryFn: () => keelson.request(threadId, outline.number),
    refetchOnWindowFocus: false,
  });
  return (
    <>
      <section className="request-head" aria-label="Request">
        <button type="button" className="icon-button" aria-label="All requests" onClick={back}>
          <ArrowLeft />
        </button>
        <h2>
          Request {outline.number} · {speakerOf(outline)}
        </h2>
      </section>
      {query.data ? (
        <RequestView key={outline.number} {...query.data} />
      ) : query.error ? (
        <Failed query={query} />
      ) : (
        <Loading />
      )}
    </>
  );
}

function factsOf(outline: Outline): string {
  const { error, calls, prefix } = outline;
  const ending = error ? "failed" : calls.map(({ name }) => name).join(", ");
  const facts = [`about ${plural(totalOf(outline), "token")}`, prefix?.brokeAt !== undefined && "prefix broke", ending];
  return facts.filter(Boolean).join(" · ");
}

export function Requests() {
  const { follower, running } = useThread();
  const wanted = useParam("request");
  const setWanted = (request: string | undefined): void => setParams({ request });
  // Each reading walks the whole thread, so the list does not follow a run turn by turn.
  const query = useQuery({
    queryKey: ["requests", follower.threadId, running, running && wanted],
    queryFn: () => keelson.requests(follower.threadId),
    placeholderData: keepPreviousData,
  });
  if (!query.data) return query.error ? <Failed query={query} /> : <Loading />;
  const { requests, unrecorded } = query.data;
  const names = ({ number, replyId, calls }: Outline): string[] => [
    `${number}`,
    `of:${replyId}`,
    ...calls.map(({ id }) => `of:${id}`),
  ];
  const chosen = wanted && requests.find((each) => names(each).includes(wanted));
  if (chosen) return <One outline={chosen} back={() => setWanted(undefined)} />;
  if (requests.length + unrecorded === 0) {
    return (
      <Empty icon={ScanEye} title="No requests">
        What the model is sent appears here.
      </Empty>
    );
  }
  return (
    <section aria-label="Requests">
      {wanted && !query.isFetching && <Banner>That turn has no request on record{running ? " yet" : ""}.</Banner>}
      {unrecorded > 0 && (
        <p className="aside">
          There is no record of {plural(unrecorded, "turn")}: from an earlier release, run with the record off, or
          pruned.
        </p>
      )}
      <ol className="list">
        {requests.toReversed().map((outline) => (
          <li key={outline.number}>
            <button type="button" className="item" onClick={() => setWanted(`${outline.number}`)}>
              <span className="two-lines">
                <span>
                  {outline.number}. {speakerOf(outline)}
                </span>
                <small>{factsOf(outline)}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
