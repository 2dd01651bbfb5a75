import { infiniteQueryOptions, useInfiniteQuery } from "@tanstack/react-query";
import { type ChangeRequest, keelson } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { changesFile } from "../model/approvals.ts";
import { json, plural, reveal } from "../model/format.ts";
import { Code } from "../ui/code.tsx";
import { More } from "../ui/more.tsx";
import { Banner, Failed, Loading } from "../ui/states.tsx";

const SIGNS: Record<string, string> = { "+": "added", "-": "removed", " ": "same", "@": "gap" };

/** A diff is read once for each card and never again, since it must not change under the reader's eyes. */
export function changeQuery(threadId: string, id: string, call: ChangeRequest) {
  return infiniteQueryOptions({
    queryKey: ["change", threadId, id],
    queryFn: ({ pageParam }) => keelson.preview(threadId, call, pageParam),
    initialPageParam: 0,
    getNextPageParam: (last, _, offset) => (last.more > 0 ? offset + last.lines.length : undefined),
    staleTime: Infinity,
    gcTime: 0,
  });
}

function FileChange({ id, call }: { id: string; call: ChangeRequest }) {
  const { name, args } = call;
  const query = useInfiniteQuery(changeQuery(useThread().follower.threadId, id, call));
  const [change] = query.data?.pages ?? [];
  if (!query.data || !change)
    return query.error ? (
      <>
        <Failed query={query} />
        <Code text={reveal(json(args))} />
      </>
    ) : (
      <Loading>Reading the file…</Loading>
    );

  const lines = query.data.pages.flatMap((page) => page.lines);
  const remarks = [
    name === "write_file" && change.found === "nothing" && "new file",
    name === "delete" && change.found === "other" && "with all that it holds",
    args.replace_all === true && "at every match",
    change.line_ends && `line ends change from ${change.line_ends}`,
  ];
  return (
    <>
      {change.problem && <Banner tone="warning">{reveal(change.problem)}</Banner>}
      <div className="diff">
        <div className="diff-head">
          <code>{reveal(change.path)}</code>
          <span className="aside">{remarks.filter(Boolean).join(", ")}</span>
          <span className="good">+{change.added.toLocaleString("en-US")}</span>
          <span className="bad">−{change.removed.toLocaleString("en-US")}</span>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
        <pre tabIndex={0} hidden={lines.length === 0}>
          {lines.map((line, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity but their place
            <span key={index} className={SIGNS[line.charAt(0)]}>{`${line.charAt(0)} ${reveal(line.slice(1))}\n`}</span>
          ))}
        </pre>
      </div>
      {query.hasNextPage && (
        <More onMore={() => query.fetchNextPage({ cancelRefetch: false })}>
          Show more of the {plural(query.data.pages.at(-1)?.more ?? 0, "line")} left
        </More>
      )}
      {change.problem && name === "edit_file" && <Code text={reveal(json(args))} />}
    </>
  );
}

type Step = { id?: unknown; description?: unknown; tool?: unknown; args?: unknown; depends_on?: unknown } | null;

/** The steps may be a person's edit, and so of any shape. */
function Proposed({ steps }: { steps: Step[] }) {
  return (
    <ol className="proposed">
      {steps.map((step, place) => {
        const after = [step?.depends_on ?? []].flat().map(json).join(", ");
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: two steps may have been given one id
          <li key={place}>
            {reveal(`${json(step?.id)}: ${json(step?.description)}`)}
            {after && <span className="aside"> (after {reveal(after)})</span>}
            {Boolean(step?.tool) && <Code text={reveal(`${json(step?.tool)} ${JSON.stringify(step?.args ?? {})}`)} />}
          </li>
        );
      })}
    </ol>
  );
}

/** What a call would do, in full: a diff, the command, or its arguments. `id` names this version of the call. */
export function Change({ id, call }: { id: string; call: ChangeRequest }) {
  const { name, args } = call;
  if (changesFile(call)) return <FileChange id={id} call={call} />;
  if (name === "submit_plan" && Array.isArray(args.steps)) return <Proposed steps={args.steps} />;
  const { command, ...rest } = args;
  if (name !== "execute" || typeof command !== "string") return <Code text={reveal(json(args))} />;
  return (
    <>
      <Code text={reveal(command)} className="command" />
      {Object.keys(rest).length > 0 && <Code text={reveal(json(rest))} />}
    </>
  );
}
