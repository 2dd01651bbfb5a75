// `@path` in a message: completing it, and giving the file to the model.
import { posix } from "node:path";
import { HumanMessage } from "@langchain/core/messages";
import type { Backend } from "keelson";
import { hideKeys } from "../workspace/hide-keys.ts";
import type { Thread } from "./thread.ts";

/** A path ends at a space, unless a backslash is before it. */
const MENTION = /(?<=^|[\s(，。：、\u21b5])@((?:\\ |[^\s\u21b5])*)/g;
const PUNCTUATION = /[.,:;!?)'"，。：；！？）、]+$/;
const MOST_FILES = 20;
/** Of a longer file the model gets the start, and can read on. */
const MOST_CHARACTERS = 40_000;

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
  const shown = found.filter(({ path }) => !/^\/(large_tool_results|conversation_history)\//.test(path));
  return [shown.map(({ path, is_dir }) => `@${escaped(path.slice(1))}${is_dir ? "" : " "}`), last[0]];
}

async function contentOf(path: string, files: Backend): Promise<{ text?: string; error?: string }> {
  const { data, error } = await files.readRaw(path);
  if (data?.encoding) return { text: `The user means the file ${path}. Open it with read_file.` };
  if (data) {
    const rest = data.content.length > MOST_CHARACTERS ? "\n[The file goes on. Read the rest with read_file.]" : "";
    return { text: `The user attached ${path}:\n\n${data.content.slice(0, MOST_CHARACTERS).toWellFormed()}${rest}` };
  }
  const listed = (await files.ls(path)).files?.map((file) => file.path).filter((each) => each !== path);
  return listed?.length
    ? { text: `The user attached the folder ${path}, which holds:\n\n${listed.slice(0, 200).join("\n")}` }
    : { error };
}

/** The files that a message names, as the file tools would read them, and a remark for each name. */
export async function attachMentions(
  line: string,
  thread: Thread,
): Promise<{ messages: HumanMessage[]; remarks: string[] }> {
  const names = [...new Set([...line.matchAll(MENTION)].flatMap(([, typed]) => (typed ? unescaped(typed) : [])))];
  const [messages, remarks] = [[] as HumanMessage[], [] as string[]];
  if (names.length === 0) return { messages, remarks };
  const files = await thread.files();
  for (const name of names.slice(0, MOST_FILES)) {
    let path = posix.normalize(`./${name}`).replace(/^(\.\/)?/, "/");
    let found = await contentOf(path, files);
    if (!found.text && PUNCTUATION.test(name)) {
      path = path.replace(PUNCTUATION, "");
      found = path === "/" ? found : await contentOf(path, files);
    }
    if (found.text) messages.push(attachment(hideKeys(found.text, thread.workspace.keys)));
    remarks.push(found.text ? `Attached ${path}.` : `Not attached: ${found.error}`);
  }
  if (names.length > MOST_FILES) remarks.push(`Only the first ${MOST_FILES} files are attached.`);
  return { messages, remarks };
}
