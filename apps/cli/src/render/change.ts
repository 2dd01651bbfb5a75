import { structuredPatch } from "diff";
import type { FilePreview } from "keelson";
import { type Canvas, fold, hang, safe } from "../terminal/text.ts";
import type { Call } from "./calls.ts";

/** Two large files that share little would take minutes to compare. Past this, the new one is shown whole. */
const MAX_EDITS = 2000;

function signed(line: string, { width, paint }: Canvas): string[] {
  const colour = { "+": paint.green, "-": paint.red, "\\": paint.dim }[line.charAt(0)] ?? String;
  return fold(safe(line.slice(1)), width - 2).map((part, row) => colour(`${row === 0 ? line[0] : " "} ${part}`));
}

function diffLines(before: string, after: string, canvas: Canvas): string[] {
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
  const [was, is] = [before, after].map((text) => (text.includes("\r\n") ? "CRLF" : "LF"));
  const endsChange = was !== is && before.includes("\n") && after.includes("\n");
  const ends = endsChange ? [canvas.paint.yellow(`(the line ends change from ${was} to ${is})`)] : [];
  if (patch.hunks.length === 0) return endsChange ? ends : [canvas.paint.dim("(no change to the text)")];
  const hunks = patch.hunks.flatMap(({ newStart, lines }) => [
    ...(old ? [canvas.paint.dim(`@@ line ${newStart}`)] : []),
    ...lines.flatMap((line) => signed(line, canvas)),
  ]);
  return [...ends, ...hunks];
}

export function pathOf({ args }: Call): string | undefined {
  const path = args.file_path ?? args.path;
  return typeof path === "string" ? path : undefined;
}

function fileTitle({ name, args }: Call, { path, found }: FilePreview): string {
  if (name === "write_file") return `${found === "nothing" ? "Write" : "Overwrite"} ${path}`;
  if (name === "edit_file") return `Edit ${path}${args.replace_all ? ", at every match" : ""}`;
  return found === "other" ? `Delete ${path} and all that it holds` : `Delete ${path}`;
}

/** What a call would do, in full: a title, then a diff, the command or the arguments. */
export function changeLines(
  call: Call & { problem?: string },
  preview: FilePreview | undefined,
  canvas: Canvas,
): string[] {
  const { name, args } = call;
  const { width, paint } = canvas;
  const warning = (text = ""): string[] => (text ? fold(safe(text), width).map((line) => paint.red(line)) : []);
  const title = (text: string): string[] => [...warning(call.problem), ...fold(paint.bold(safe(text)), width)];
  if ((name === "execute" || name === "start_command") && typeof args.command === "string") {
    return [
      ...title(name === "execute" ? "Run a command" : "Start a command in the background"),
      ...hang("$ ", fold(safe(args.command), width - 2)),
    ];
  }
  if (name === "fetch_url" && typeof args.url === "string")
    return [...title("Fetch a page"), ...fold(safe(args.url), width)];
  if (!preview) return [...title(`Call ${name}`), ...fold(safe(JSON.stringify(args, null, 2)), width)];
  const { before, after, problem } = preview;
  const hasDiff = name === "write_file" || (preview.found === "text" && !problem);
  return [
    ...title(fileTitle(call, preview)),
    ...warning(problem),
    ...(hasDiff ? diffLines(before, after, canvas) : []),
  ];
}
