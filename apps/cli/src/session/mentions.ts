// `@path` in a message: completing it, and giving the file to the model.
import { posix, relative, sep } from "node:path";
import { HumanMessage } from "@langchain/core/messages";
import type { Backend } from "keelson";
import { resolvePath } from "../settings/home.ts";
import { hideKeys } from "../workspace/hide-keys.ts";
import type { Thread } from "./thread.ts";

/**
 * A path is in quotes, or ends at a space that has no backslash before it. An @ after a Latin letter or a digit belongs
 * to an email address, but Chinese and Japanese put no space before one.
 */
const MENTION = /(?<![\p{Script=Latin}\d_.+/@-])@("[^"\n]+"|'[^'\n]+'|“[^”\n]+”|(?:\\ |[^\s\u21b5，。；！？、])*)/gu;
/** What may follow a name with no space between, in the order in which it is tried: marks, lines, and unspaced words. */
const ENDINGS = [
  /[.,:;!?)\]}>'"`*”’：）」』]+$|['’]s$/,
  /(:\d+([:-]\d+)?|#L\d+(-L?\d+)?)$/,
  /(?<=\.\w+)[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}：].*$/u,
];
const MOST_FILES = 20;
const MOST_ENTRIES = 200;
/** Of a longer file the model gets the start, and can read on. */
const MOST_CHARACTERS = 40_000;

const isUsers = (path: string): boolean => !/^\/(large_tool_results|conversation_history)\//.test(path);
const escaped = (path: string): string => path.replaceAll(" ", "\\ ");
const unescaped = (typed: string): string => typed.replaceAll("\\ ", " ");

/** What the model is given ahead of the user's words. It is no message of theirs, so no transcript shows it. */
export function attachment(text: string): HumanMessage {
  return new HumanMessage({ content: text, additional_kwargs: { lc_source: "attachment" } });
}

/** For the `@path` that a line ends in: the paths that it may stand for, and what was typed. */
export async function completeMention(line: string, files: Backend): Promise<[string[], string] | undefined> {
  const last = [...line.matchAll(MENTION)].at(-1);
  if (!last || last.index + last[0].length < line.length) return undefined;
  const typed = unescaped(last[1] ?? "");
  const folder = typed.slice(0, typed.lastIndexOf("/") + 1);
  const start = typed.slice(folder.length).toLowerCase();
  const fits = (path: string): boolean =>
    posix.basename(path).toLowerCase().startsWith(start) && (start !== "" || !posix.basename(path).startsWith("."));
  const here = ((await files.ls(`/${folder}`)).files ?? []).filter(({ path }) => fits(path));
  // A bare name that is not at the top is looked for in every folder.
  const anywhere = here.length === 0 && !folder && /^[\p{L}\p{N}_. -]+$/u.test(typed);
  const found = anywhere ? ((await files.glob(`**/${typed}*`)).files ?? []) : here;
  const shown = found.filter(({ path }) => isUsers(path));
  return [shown.map(({ path, is_dir }) => `@${escaped(path.slice(1))}${is_dir ? "" : " "}`), last[0]];
}

interface Found {
  /** For the model. */
  text?: string;
  /** For the user. */
  remark: string;
}

async function contentOf(path: string, files: Backend): Promise<Found> {
  const { data, error } = await files.readRaw(path);
  if (data?.encoding) {
    const text = `The user means the file ${path}. Open it with read_file.`;
    return { text, remark: `${path} is not text, so the agent is told to open it.` };
  }
  if (data) {
    const isCut = data.content.length > MOST_CHARACTERS;
    const start = data.content.slice(0, MOST_CHARACTERS).toWellFormed().replaceAll("\r\n", "\n") || "[It is empty.]";
    const rest = isCut ? "\n[The file goes on. Read the rest with read_file.]" : "";
    return {
      text: `The user attached ${path}:\n\n${start}${rest}`,
      remark: `Attached ${isCut ? "the start of " : ""}${path}.`,
    };
  }
  const listed = (await files.ls(path)).files?.map((file) => file.path).filter(isUsers);
  if (!listed || listed.includes(path)) return { remark: `Not attached: ${error}` };
  const rest = listed.length > MOST_ENTRIES ? [`[There are ${listed.length - MOST_ENTRIES} more.]`] : [];
  const lines = [...listed.slice(0, MOST_ENTRIES), ...rest].join("\n") || "[Nothing.]";
  return {
    text: `The user attached the folder ${path}, which holds:\n\n${lines}`,
    remark: `Attached the listing of ${path}.`,
  };
}

/** The names that what was typed may stand for, the most literal first. */
function readingsOf(typed: string): string[] {
  const names = [unescaped(typed).replace(/^["'“](.+)["'”]$/, "$1")];
  names.push(...names.map((name) => name.replaceAll("\\", "/")));
  for (const ending of ENDINGS) names.push(...names.slice(-1).map((name) => name.replace(ending, "")));
  return [...new Set(names)].filter(Boolean);
}

/** As the file tools know it. A host path names a file only if it lies in the folder. */
function pathOf(name: string, dir: string): string {
  const isOnHost = /^~\//.test(name) || name.startsWith(`${dir}/`);
  const inside = isOnHost ? relative(dir, resolvePath(dir, name)).replaceAll(sep, "/") : name;
  return `/${posix.normalize(`./${inside}`).replace(/^\.(\/|$)/, "")}`;
}

function mentionsIn(line: string): string[] {
  return [...new Set([...line.matchAll(MENTION)].flatMap(([, typed]) => typed || []))];
}

export function hasMention(line: string): boolean {
  return mentionsIn(line).length > 0;
}

/** The files that a message names, as the file tools would read them, and a remark for each name. */
export async function attachMentions(
  line: string,
  thread: Thread,
): Promise<{ messages: HumanMessage[]; remarks: string[] }> {
  const mentions = mentionsIn(line);
  if (mentions.length === 0) return { messages: [], remarks: [] };
  const files = await thread.files();
  const [texts, remarks] = [new Set<string>(), new Set<string>()];
  for (const typed of mentions.slice(0, MOST_FILES)) {
    let found: Found = { remark: "" };
    for (const name of readingsOf(typed))
      if (!found.text) found = await contentOf(pathOf(name, thread.settings.dir), files);
    if (found.text) texts.add(hideKeys(found.text, thread.workspace.keys));
    remarks.add(found.remark);
  }
  if (mentions.length > MOST_FILES) remarks.add(`Only the first ${MOST_FILES} files are attached.`);
  return { messages: [...texts].map(attachment), remarks: [...remarks] };
}
