import { FileError } from "./failure.ts";
import { checkSize } from "./file-data.ts";
import type { FileData, Page } from "./protocol.ts";

const MAX_REPLACEMENTS = 1_000_000;

/** Lines as a reader sees them: no BOM, no line ends, and no empty line after the last. */
export function linesOf(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, "").split(/\r?\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

export function textIn(path: string, file: FileData): string {
  if (file.encoding === "base64") throw new FileError(`${path} is a binary file, so it was left as it is.`);
  return file.content;
}

export function pageOf(path: string, file: FileData, offset: number, limit: number): Partial<Page> {
  const { mimeType } = file;
  if (file.encoding === "base64") return { content: Buffer.from(file.content, "base64"), mimeType };
  const lines = linesOf(file.content);
  const totalLines = lines.length;
  if (offset > 0 && offset >= totalLines) {
    throw new FileError(`Offset ${offset} is past the end of ${path}, which has ${totalLines} lines.`);
  }
  const endLine = Math.min(offset + limit, totalLines);
  return {
    content: lines.slice(offset, endLine).join("\n"),
    mimeType,
    totalLines,
    startLine: Math.min(offset + 1, totalLines),
    endLine,
    ...(endLine < totalLines && { nextOffset: endLine }),
  };
}

export function checkSearchText(pattern: string): void {
  if (pattern === "" || pattern.length > 10_000 || /[\n\0]/.test(pattern)) {
    throw new FileError("The text to search for must be one line of 1 to 10,000 characters.");
  }
}

const withLf = (text: string): string => text.replaceAll("\r\n", "\n");

/** The position in `text` that lies `length` characters after `start`, where CRLF counts as one. */
function advance(text: string, start: number, length: number): number {
  let position = start;
  for (let left = length; left > 0; left--) position += text.startsWith("\r\n", position) ? 2 : 1;
  return position;
}

/**
 * Replaces literal text. The model never sees line ends, so either kind matches,
 * and new lines end as the line that they join does. All else keeps its bytes.
 */
export function replaceText(
  path: string,
  text: string,
  edit: { oldText: string; newText: string; replaceAll: boolean },
  limitMb?: number,
): { text: string; occurrences: number } {
  const [flat, oldText, newText] = [text, edit.oldText, edit.newText].map(withLf) as [string, string, string];
  if (oldText === "") {
    if (linesOf(text).length > 0) throw new FileError("old_string is empty. Give the text to replace.");
    checkSize(path, Buffer.byteLength(text) + Buffer.byteLength(edit.newText), limitMb);
    return { text: text + edit.newText, occurrences: 1 };
  }
  const kept = flat.split(oldText, MAX_REPLACEMENTS + 2);
  const occurrences = kept.length - 1;
  if (occurrences === 0) throw new FileError(`old_string is not in ${path}. Read the file and copy the text exactly.`);
  if (occurrences > MAX_REPLACEMENTS) {
    throw new FileError(`old_string occurs over ${MAX_REPLACEMENTS} times in ${path}, which is too many to replace.`);
  }
  if (!edit.replaceAll && flat.indexOf(oldText) !== flat.lastIndexOf(oldText)) {
    const count = Math.max(occurrences, 2);
    throw new FileError(`old_string occurs ${count} times in ${path}. Include more context, or set replace_all.`);
  }
  // The least that the result can come to. Line ends may add to it, so whoever saves it checks again.
  const growth = occurrences * (Buffer.byteLength(newText) - Buffer.byteLength(oldText));
  checkSize(path, Buffer.byteLength(flat) + growth, limitMb);

  const lastBreak = text.lastIndexOf("\n");
  let [result, position, lineBreak] = ["", 0, -1];
  for (const { length } of kept.slice(0, -1)) {
    const start = advance(text, position, length);
    if (lineBreak < start) lineBreak = start > lastBreak ? lastBreak : text.indexOf("\n", start);
    const replacement = text[lineBreak - 1] === "\r" ? newText.replaceAll("\n", "\r\n") : newText;
    result += text.slice(position, start) + replacement;
    position = advance(text, start, oldText.length);
  }
  return { text: result + text.slice(position), occurrences };
}
