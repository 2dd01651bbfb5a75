import { fileURLToPath } from "node:url";
import { KeelsonError } from "@keelson/engine";
import * as openai from "@langchain/openai";

type Exports = Record<string, unknown>;

const loaded = new Map<string, Exports>([["@langchain/openai", openai]]);

/** Bundlers take in a package that is named in full, and let one be absent when its import stands inside a `try`. */
export async function preloadPackage(name: string | undefined): Promise<void> {
  try {
    if (name === "@langchain/anthropic") loaded.set(name, await import("@langchain/anthropic"));
    if (name === "@langchain/google-genai") loaded.set(name, await import("@langchain/google-genai"));
    if (name === "@langchain/aws") loaded.set(name, await import("@langchain/aws"));
  } catch {
    // `loadPackage` meets the same failure, and explains it.
  }
}

/** In a bundle, `import.meta` may be empty. */
function requirePackage(name: string): Exports {
  const { resolve, url = `${process.cwd()}/` } = import.meta;
  // A bundler would try to follow a `createRequire` that was imported.
  const require = process.getBuiltinModule("node:module").createRequire(url);
  try {
    // The package's ES module shares the program's copy of @langchain/core.
    return require(fileURLToPath(resolve(name)));
  } catch {
    // Node cannot require an ES module while an import of it is under way. The CommonJS build has no such limit.
    return require(name);
  }
}

/** The exports of an optional package. `chatModel` returns at once, so it cannot wait for an import. */
export function loadPackage(name: string, provider: string): Exports {
  try {
    return loaded.get(name) ?? requirePackage(name);
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    if (!code.endsWith("MODULE_NOT_FOUND") || !message.includes(`'${name}'`)) throw cause;
    const advice = `${provider} models need one more package. Run: npm install ${name} (add -g for a global Keelson)`;
    throw new KeelsonError("MISSING_DEPENDENCY", advice, { cause });
  }
}
