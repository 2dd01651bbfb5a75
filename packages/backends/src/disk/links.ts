import { realpath, stat } from "node:fs/promises";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { contains } from "./root.ts";

// ripgrep lists a link only with --follow, which would also walk every linked folder, outside the root too.
// Its --debug log names each link that it passes over, after the ignore rules have been applied.
const PASSED_OVER = /^rg: DEBUG\|rg::haystack\|.*?: ignoring (.+): failed to pass haystack filter/;

/** Gives `onLink` each path that ripgrep's log names as neither file nor folder, and `onOther` what is no part of the log. */
export function readLog(log: Readable, onLink: (printed: string) => void, onOther: (line: string) => void): void {
  createInterface({ input: log }).on("line", (line) => {
    const [, printed] = PASSED_OVER.exec(line) ?? [];
    if (printed) onLink(printed);
    else if (!line.startsWith("rg: DEBUG|")) onOther(line);
  });
}

export async function leadsToFileIn(root: string, link: string): Promise<boolean> {
  const real = await realpath(link).catch(() => undefined);
  return real !== undefined && contains(root, real) && (await stat(real)).isFile();
}
