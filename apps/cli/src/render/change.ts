import { structuredPatch } from "diff";
import { type Canvas, fold, hang, safe } from "../terminal/text.ts";
import type { Call } from "./calls.ts";

/** Two large files that share little would take minutes to compare. Past this, the new one is shown whole. */
const MAX_EDITS = 2000;

function signed(line: string, { width, paint }: Canvas): string[] {
  const colour = { "+": paint.green, "-": paint.red, "\\": paint.dim }[line.charAt(0)] ?? String;
  return fold(safe(line.slice(1)), width - 2).map((part, row) => colour(`${row === 0 ? line[0] : " "} ${part}`));
}

export function diffLines(before: string, after: string, canvas: Canvas): string[] {
  // A missing last line break is no change worth a line of the reader's attention.
  const [old = "", next = ""] = [before, after].map((text) =>
    text.replaceAll("\r\n", "\n").replace(/(?<=[^\n])$/, "\n"),
  );
  const patch = structuredPatch("", "", old, next, "", "", { context: 3, maxEditLength: MAX_EDITS });
  if (!patch) {
    const whole = next
      .split("\n")
      .slice(0, -1)
      .flatMap((line) => signed(`+${line}`, canvas));
    return old ? [canvas.paint.red("- (all that the file holds now)"), ...whole] : whole;
  }
  if (patch.hunks.length === 0) return [canvas.paint.dim("(no change to the text)")];
  return patch.hunks.flatMap(({ newStart, lines }) => [
    ...(old ? [canvas.paint.dim(`@@ line ${newStart}`)] : []),
    ...lines.flatMap((line) => signed(line, canvas)),
  ]);
}

export function pathOf({ args }: Call): string | undefined {
  const path = args.file_path ?? args.path;
  return typeof path === "string" ? path : undefined;
}

/** The text before and after an edit: of the whole file if it holds the old text, else of the edit alone. */
export function edited(current: string | undefined, args: Call["args"]): [string, string] {
  const [old, next] = [String(args.old_string), String(args.new_string)];
  if (!old || !current?.includes(old)) return [old, next];
  return [current, args.replace_all ? current.replaceAll(old, () => next) : current.replace(old, () => next)];
}

/** What a call would do, in full: a title, then a diff, the command or the arguments. */
export function changeLines(call: Call, current: string | undefined, canvas: Canvas): string[] {
  const { name, args } = call;
  const { width, paint } = canvas;
  const path = pathOf(call);
  const title = (text: string): string[] => fold(paint.bold(safe(text)), width);
  if ((name === "execute" || name === "start_command") && typeof args.command === "string") {
    return [
      ...title(name === "execute" ? "Run a command" : "Start a command in the background"),
      ...hang("$ ", fold(safe(args.command), width - 2)),
    ];
  }
  if (name === "write_file" && path) {
    const verb = current === undefined ? "Write" : "Overwrite";
    return [...title(`${verb} ${path}`), ...diffLines(current ?? "", String(args.content), canvas)];
  }
  if (name === "edit_file" && path) {
    const scope = args.replace_all ? ", at every match" : "";
    return [...title(`Edit ${path}${scope}`), ...diffLines(...edited(current, args), canvas)];
  }
  if (name === "delete" && path) {
    return current
      ? [...title(`Delete ${path}`), ...diffLines(current, "", canvas)]
      : title(`Delete ${path} and all that it holds`);
  }
  return [...title(`Call ${name}`), ...fold(safe(JSON.stringify(args, null, 2)), width)];
}
