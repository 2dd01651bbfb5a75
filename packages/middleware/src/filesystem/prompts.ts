import type { FileToolName } from "../workspace/index.ts";

export const DESCRIPTIONS: Record<FileToolName, string> = {
  ls: "List a folder of your workspace.",
  read_file: "Read a file. A header gives the range of lines and how to continue.",
  write_file: "Create a file, and its folders, or replace all of one. For a small change use edit_file.",
  edit_file: "Replace exact text in a file that you have read.",
  delete: "Delete a file, or a folder with all in it.",
  glob: "Find files by their names.",
  grep: "Find lines that hold literal, case-sensitive text (not a regex) in a file or under a folder.",
  execute:
    "Run a shell command, and get its output and exit code. Each call starts afresh in the workspace folder, with no input, so use relative paths. Background jobs end with it. Prefer the file tools for reading, searching and editing.",
};

export function savedNote(what: string, path: string, preview: string): string {
  return `${what} is too large to show, so it was saved to ${path}. Use grep or read_file on it. Its start and end:\n\n${preview}`;
}

export function unsavedNote(error: string, preview: string): string {
  return `This result is too large to show, and saving it failed: ${error} Ask for less. Its start and end:\n\n${preview}`;
}
