import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join, relative } from "node:path";
import type { Glob } from "../glob.ts";
import { asFolder, byPath } from "../paths.ts";
import type { FileInfo, GrepMatch } from "../protocol.ts";
import { columnIn, type Found, regexFlags } from "../regex.ts";
import { checkExit, locateRipgrep, TIMEOUT_SECONDS } from "../ripgrep.ts";
import { withRulesAbove } from "./ignore-rules.ts";
import { leadsToFileIn, readLog } from "./links.ts";
import { contains, type Location, withSlashes } from "./root.ts";

export interface Search {
  /** A folder to walk or, with no `glob`, one file. */
  at: Location;
  glob?: Glob;
  most: number;
  signal: AbortSignal | undefined;
}

/** Makes a result of one record. `pathOf` gives the agent's name for a file, if the glob wants it. */
type Reader<T> = (record: string, pathOf: (printed: string) => string | undefined) => T | undefined;

/** Flags that spare ripgrep the files that cannot match. It never follows links, so cycles and exits are no risk. */
function walkFlags({ glob }: Search): string[] {
  if (!glob) return [];
  return [
    ...["--hidden", "--glob=!.git", "--no-require-git", "--no-ignore-parent", "--no-ignore-global"],
    ...(glob.depth < Infinity ? [`--max-depth=${glob.depth}`] : []),
  ];
}

/** Flags that spare a grep from opening files of other names. A listing goes without: its log would name each one. */
function nameFlags({ glob }: Search): string[] {
  const isSimple = (name: string): boolean => /^[\w.*-]+$/.test(name) && /[^*]/.test(name) && !name.includes("**");
  if (!glob?.names.every(isSimple)) return [];
  // Unlike --glob, a file type does not override .gitignore.
  return [...glob.names.map((name) => `--type-add=wanted:${name}`), "--type=wanted"];
}

/** Streams ripgrep's records through `read`, and stops it at the first result past the cap. */
async function collect<T>(
  search: Search,
  flags: string[],
  separator: string,
  read: Reader<T>,
): Promise<{ found: T[]; truncated: boolean }> {
  const { at, glob, most, signal } = search;
  const rgPath = await locateRipgrep();
  // Ignore files are anchored at the working directory.
  const cwd = contains(at.root, at.real) ? at.root : dirname(at.real);
  const target = `./${asFolder(withSlashes(relative(cwd, at.real)))}`.replace(/\/+$/, "");
  const folder = asFolder(at.path);
  const pathOf = (printed: string): string | undefined => {
    if (!glob) return at.path;
    const path = folder + printed.slice(target.length + 1);
    return glob.matches(path) ? path : undefined;
  };

  signal?.throwIfAborted();
  const common = ["--no-config", "--no-messages", "--path-separator=/"];
  const child = spawn(rgPath, [...common, ...walkFlags(search), ...flags, "--", target], {
    cwd,
    signal,
    timeout: TIMEOUT_SECONDS * 1_000,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const closed = once(child, "close");
  closed.catch(() => {});
  let complaint = "";
  const links: string[] = [];
  readLog(
    child.stderr,
    (link) => links.push(withSlashes(link)),
    (line) => (complaint += `${line}\n`),
  );

  const found: T[] = [];
  let partial = "";
  for await (const chunk of child.stdout.setEncoding("utf8")) {
    const records = (chunk as string).split(separator);
    records[0] = partial + records[0];
    partial = records.pop() as string;
    for (const record of records) {
      const result = read(record, pathOf);
      if (result === undefined || found.push(result) <= most) continue;
      child.kill();
      return { found: found.slice(0, most), truncated: true };
    }
  }
  const [code] = await closed;
  checkExit(code, complaint);
  for (const link of links) {
    const result = read(link, pathOf);
    if (result === undefined || !(await leadsToFileIn(at.root, join(cwd, link)))) continue;
    if (found.push(result) > most) return { found: found.slice(0, most), truncated: true };
  }
  return { found, truncated: false };
}

export async function findFiles(search: Search): Promise<{ files: FileInfo[]; truncated: boolean }> {
  const { found, truncated } = await withRulesAbove(search.at, (rules) =>
    collect(search, [...rules, "--files", "--null", "--debug"], "\0", (printed, pathOf) => pathOf(printed)),
  );
  return { files: found.sort().map((path) => ({ path, is_dir: false })), truncated };
}

/** ripgrep sends what is not UTF-8 as base64. */
function textOf({ text, bytes = "" }: { text?: string; bytes?: string }): string {
  return text ?? Buffer.from(bytes, "base64").toString();
}

const readJson: Reader<GrepMatch> = (record, pathOf) => {
  if (!record.startsWith('{"type":"match"')) return undefined;
  const { data } = JSON.parse(record);
  const [path, text] = [pathOf(textOf(data.path)), textOf(data.lines).replace(/\r?\n$/, "")];
  return path === undefined || text.includes("\0") ? undefined : { path, line: data.line_number, text };
};

const readPlain: Reader<GrepMatch> = (record, pathOf) => {
  const [, printed, line, column, text = ""] = /^([^\0]*)\0(\d+):(\d+):(.*?)\r?$/s.exec(record) ?? [];
  const path = printed && pathOf(printed);
  return !path || text.includes("\0") ? undefined : { path, line: Number(line), text, column: columnIn(text, column) };
};

export async function findText(search: Search, pattern: string, encoding = "auto", regex = false): Promise<Found> {
  const flags = regex
    ? ["--null", "--with-filename", ...regexFlags(pattern)]
    : ["--json", "--fixed-strings", `--regexp=${pattern}`];
  const { found, truncated } = await withRulesAbove(search.at, (rules) =>
    collect(
      search,
      [...rules, ...nameFlags(search), ...flags, `--encoding=${encoding}`],
      "\n",
      regex ? readPlain : readJson,
    ),
  );
  return { matches: found.sort(byPath), truncated };
}
