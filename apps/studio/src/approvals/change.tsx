import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { useQuery } from "@tanstack/react-query";
import type { PendingApproval } from "keelson";
import { useMemo } from "react";
import { keelson, unlessMissing } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { changeOf, diffOf } from "../model/approvals.ts";
import { json, reveal } from "../model/format.ts";
import { Code } from "../ui/code.tsx";
import { Loading } from "../ui/states.tsx";

type Action = Pick<PendingApproval, "name" | "args">;

const SIGNS = { "+": "added", "-": "removed", " ": "same", "@": "gap" };

function FileChange({ name, args, path }: Action & { path: string }) {
  const { threadId } = useThread().follower;
  const current = useQuery({
    queryKey: ["file-before", threadId, path],
    queryFn: async () => {
      const bytes = await unlessMissing(keelson.file(threadId, path));
      return bytes ? legacyHookDecode(bytes) : null;
    },
    gcTime: 0,
  });
  const lines = useMemo(() => {
    const change = changeOf({ name, args }, current.data ?? undefined);
    return change ? diffOf(...change) : [];
  }, [name, args, current.data]);
  if (current.isPending) return <Loading>Reading the file…</Loading>;

  const count = (sign: string): number => lines.filter((line) => line.sign === sign).length;
  const remarks = [
    current.isError && "its present text could not be read",
    name === "write_file" && current.data === null && "new file",
    name === "delete" && typeof current.data !== "string" && "with all that it holds",
    args.replace_all === true && "at every match",
  ];
  return (
    <div className="diff">
      <div className="diff-head">
        <code>{reveal(path)}</code>
        <span className="aside">{remarks.filter(Boolean).join(", ")}</span>
        <span className="good">+{count("+")}</span>
        <span className="bad">−{count("-")}</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <pre tabIndex={0} hidden={lines.length === 0}>
        {lines.map(({ sign, text }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity but their place
          <span key={index} className={SIGNS[sign]}>{`${sign} ${reveal(text)}\n`}</span>
        ))}
      </pre>
    </div>
  );
}

/** What a call would do, in full: a diff, the command, or its arguments. */
export function Change({ name, args }: Action) {
  const path = args.file_path ?? args.path;
  if (["write_file", "edit_file", "delete"].includes(name) && typeof path === "string")
    return <FileChange name={name} args={args} path={path} />;
  if (name === "submit_plan" && Array.isArray(args.steps)) {
    return (
      <ol className="proposed">
        {args.steps.map(({ id, description, tool, args, depends_on = [] }) => (
          <li key={id}>
            {reveal(`${id}: ${description}`)}
            {depends_on.length > 0 && <span className="aside"> (after {depends_on.join(", ")})</span>}
            {tool && <Code text={reveal(`${tool} ${JSON.stringify(args ?? {})}`)} />}
          </li>
        ))}
      </ol>
    );
  }
  const { command, ...rest } = args;
  if (name !== "execute" || typeof command !== "string") return <Code text={reveal(json(args))} />;
  return (
    <>
      <Code text={reveal(command)} className="command" />
      {Object.keys(rest).length > 0 && <Code text={reveal(json(rest))} />}
    </>
  );
}
