import { structuredPatch } from "diff";
import type { Decision, PendingApproval } from "keelson";

export interface Pause {
  id: string;
  value: unknown;
}

/** Call ids are unique within one agent only. */
export function keyOf({ interruptId, id }: PendingApproval): string {
  return `${interruptId}/${id}`;
}

/** The resume value for each interrupt whose calls are all decided. */
export function toResume(
  pauses: readonly Pause[],
  approvals: readonly PendingApproval[],
  decided: Readonly<Record<string, Decision | undefined>>,
): Record<string, unknown> {
  const answers = pauses.flatMap(({ id, value }) => {
    const decisions = approvals.filter(({ interruptId }) => interruptId === id).map((each) => decided[keyOf(each)]);
    if (decisions.length === 0 || decisions.includes(undefined)) return [];
    const perCall = (value as { type?: string }).type === "tool_approval";
    return [[id, perCall ? decisions[0] : { decisions }]];
  });
  return Object.fromEntries(answers);
}

/** A file's text before and after a call. Undefined if the call is no change to one file. */
export function changeOf(
  { name, args }: Pick<PendingApproval, "name" | "args">,
  current: string | undefined,
): [before: string, after: string] | undefined {
  if (name === "write_file") return [current ?? "", String(args.content ?? "")];
  if (name === "delete") return current === undefined ? undefined : [current, ""];
  if (name !== "edit_file") return undefined;
  const [old = "", next = "", whole] = [args.old_string, args.new_string, current].map((text) =>
    text === undefined ? undefined : String(text).replaceAll("\r\n", "\n"),
  );
  if (!old || !whole?.includes(old)) return [old, next];
  return [whole, whole[args.replace_all ? "replaceAll" : "replace"](old, () => next)];
}

export interface DiffLine {
  sign: "+" | "-" | " " | "@";
  text: string;
}

/** Two large files that share little would take minutes to compare. Past this, one replaces the other whole. */
const MAX_EDITS = 2_000;

export function diffOf(before: string, after: string): DiffLine[] {
  const [old = [], next = []] = [before, after].map((text) => (text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : []));
  const whole = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
  const patch = structuredPatch("", "", whole(old), whole(next), "", "", { context: 3, maxEditLength: MAX_EDITS });
  const hunks = patch?.hunks ?? [{ newStart: 1, lines: [...old.map((l) => `-${l}`), ...next.map((l) => `+${l}`)] }];
  return hunks.flatMap(({ newStart, lines }): DiffLine[] => [
    ...(newStart > 1 ? [{ sign: "@" as const, text: `line ${newStart}` }] : []),
    ...lines.map((line) => ({ sign: line[0] as DiffLine["sign"], text: line.slice(1) })),
  ]);
}
