export interface MemoryFile {
  path: string;
  /** Undefined for a file that does not exist yet. */
  text: string | undefined;
  /** Set when `text` is only the start of the file. */
  clipped?: boolean;
}

function renderFile({ path, text, clipped }: MemoryFile): string {
  const name = `memory path=${JSON.stringify(path)}`;
  if (!text) return `<${name}>(${text === undefined ? "not created yet" : "empty"})</memory>`;
  return `<${name}>\n${text}${clipped ? "\n[Cut short here. Read the file for the rest.]" : ""}\n</memory>`;
}

export function memoryPrompt(files: readonly MemoryFile[]): string {
  if (files.length === 0) return "";
  return `## Memory
These files hold standing instructions and what earlier work taught you, as they were when this run began. A later file outranks an earlier one, and the user outranks them all. When you learn something that will matter next time, such as a preference or a correction, record it there briefly with your file tools. Never record secrets.

${files.map(renderFile).join("\n")}`;
}
