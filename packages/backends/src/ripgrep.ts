import { KeelsonError } from "@keelson/engine";
import { FileError } from "./failure.ts";

export const TIMEOUT_SECONDS = 60;

/** Throws if ripgrep ran out of time, or refused its flags or its pattern. A file that it could not open is no failure. */
export function checkExit(code: number | null, complaint: string): void {
  if (code === null) throw new FileError(`The search took over ${TIMEOUT_SECONDS} s. Search a smaller folder.`);
  if (code !== 2) return;
  if (/^rg: error parsing flag/.test(complaint)) throw new FileError(complaint.trim());
  const [, problem] = /^rg: (?:regex parse error.*^error: )?([^\n]*)/ms.exec(complaint) ?? [];
  if (problem && /regex/.test(complaint)) throw new FileError(`The regular expression cannot be used: ${problem}`);
}

/**
 * The path of ripgrep's program. Its package finds that beside its own files, so it must stay out of a user's bundle:
 * the name is a parameter to hide it from esbuild, and the comment hides it from Next.js and webpack.
 */
export async function locateRipgrep(name = "@vscode/ripgrep"): Promise<string> {
  try {
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)).rgPath;
  } catch (cause) {
    throw new KeelsonError(
      "MISSING_DEPENDENCY",
      `Searching a disk, or with a regular expression, needs ripgrep, which a bundle cannot hold. Where this program runs, run: npm install ${name}`,
      { cause },
    );
  }
}
