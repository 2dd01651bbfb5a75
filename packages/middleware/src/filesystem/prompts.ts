import type { FileToolName } from "../workspace/index.ts";

export const DESCRIPTIONS: Record<FileToolName, string> = {
  ls: "List a folder.",
  read_file: "Read a file or PDF. A header says how to continue.",
  write_file: "Create or replace a file, with its folders. For a small change use edit_file.",
  edit_file: "Replace exact text in a file that you have read.",
  delete: "Delete a file, or a folder with all in it.",
  glob: "Find files by name.",
  grep: "Find lines with literal, case-sensitive text, or a regex.",
  execute:
    "Run a shell command. Each call starts afresh in the workspace folder, with no input, so use relative paths. Background jobs end with it. Prefer the file tools for reading, searching and editing.",
};

export function savedNote(what: string, path: string, preview: string): string {
  return `${what} is too large to show, so it was saved to ${path}. Use grep or read_file on it. Its start and end:\n\n${preview}`;
}

export function unsavedNote(error: string, preview: string): string {
  return `This result is too large to show, and saving it failed: ${error} Ask for less. Its start and end:\n\n${preview}`;
}
