import { KeelsonError } from "@keelson/engine";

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
      `Searching a disk needs ripgrep, which a bundle cannot hold. Where this program runs, run: npm install ${name}`,
      { cause },
    );
  }
}
