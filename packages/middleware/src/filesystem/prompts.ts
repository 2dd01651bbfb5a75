import type { FileToolName } from "./workspace.ts";

export const DESCRIPTIONS: Record<FileToolName, string> = {
  ls: "List a folder of your workspace.",
  read_file:
    "Read a file. Skips `offset` lines and returns up to `limit` (default 100). A header gives the range and how to continue. `column` skips characters of a very long line.",
  write_file: "Create a file, and its folders, or replace all of one. For a small change use edit_file.",
  edit_file:
    "Replace exact text in a file that you have read. old_string must occur once, whitespace included, unless replace_all is set.",
  delete: "Delete a file, or a folder with all in it.",
  glob: "Find files under `path` by pattern, such as **/*.md or src/*.{js,ts}.",
  grep: "Find lines that hold literal, case-sensitive text (not a regex) in a file or under a folder. `glob` filters the files, as in *.md.",
  execute:
    "Run a shell command, and get its output and exit code. Each call starts afresh in the workspace folder, with no input, so use relative paths. Background jobs end with it. Prefer the file tools for reading, searching and editing.",
};

export function savedNote(what: string, path: string, preview: string): string {
  return `${what} is too large to show, so it was saved to ${path}. Use grep or read_file on it. Its start and end:\n\n${preview}`;
}

export function unsavedNote(error: string, preview: string): string {
  return `This result is too large to show, and saving it failed: ${error} Ask for less. Its start and end:\n\n${preview}`;
}
