// Users bundle Keelson again, with esbuild or Next.js. These plugins keep dist/ in a form that survives it.
import { isBuiltin } from "node:module";
import type { Rolldown } from "tsdown";

const REQUIRED = "\0required:";

/**
 * Bundled CommonJS code would reach Node's modules, and optional packages that are absent, through
 * `createRequire(import.meta.url)`. A second bundling breaks that, so each of them gets a small module instead.
 */
export function withoutRequire(): Rolldown.Plugin {
  return {
    name: "without-require",
    resolveId: {
      order: "pre",
      async handler(name, importer, { kind }) {
        if (kind !== "require-call") return null;
        return isBuiltin(name) || !(await this.resolve(name, importer, { kind })) ? REQUIRED + name : null;
      },
    },
    load(id) {
      if (!id.startsWith(REQUIRED)) return null;
      const name = id.slice(REQUIRED.length);
      return isBuiltin(name)
        ? `module.exports = process.getBuiltinModule("${name}");`
        : `module.exports = {}; throw new Error("Cannot find module '${name}'");`;
    },
  };
}

/**
 * A bundler accepts the import of a package that is not installed only where it is awaited directly inside a `try`.
 * Next.js then throws CommonJS's error code for it, so the `catch` gives it the code that our source looks for.
 */
const OPTIONAL_IMPORT = `(async () => {
  try { return await $&; } catch (error) {
    if (error.code === "MODULE_NOT_FOUND") error.code = "ERR_MODULE_NOT_FOUND";
    throw error;
  }
})()`;

export function optionalImports(packages: string[]): Rolldown.Plugin {
  const call = new RegExp(`\\bimport\\("(${packages.join("|")})(/[^"]*)?"\\)`, "g");
  // A bundled package may import one for parts that are left out, and its bare import would stay behind.
  const unused = new RegExp(`^import "(${packages.join("|")})";\n`, "gm");
  return {
    name: "optional-imports",
    renderChunk: (code, { fileName }) => (fileName.endsWith(".js") ? code.replace(call, OPTIONAL_IMPORT) : null),
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) if (file.type === "chunk") file.code = file.code.replace(unused, "");
    },
  };
}

/** Puts all that an entry imports at once into one file, because Node resolves the imports of each file afresh. */
export function oneChunkFor(name: string, entry: string): Rolldown.CodeSplittingGroup {
  let modules: Set<string> | undefined;
  return {
    name(id, context) {
      if (!modules) {
        modules = new Set(context.getModuleInfo(entry)?.importedIds);
        for (const each of modules)
          for (const next of context.getModuleInfo(each)?.importedIds ?? []) modules.add(next);
      }
      return modules.has(id) ? name : null;
    },
  };
}
