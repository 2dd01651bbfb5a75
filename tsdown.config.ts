import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";
import manifest from "./package.json" with { type: "json" };
import { optionalImports, withoutRequire } from "./scripts/bundler-plugins.ts";

const entries = Object.values(manifest.exports).flatMap((path) => path.match(/^\.\/dist\/(\w+)\.js$/)?.[1] ?? []);

// What the root package.json lists as a dependency or a peer stays an import. Everything else is bundled.
export default defineConfig({
  entry: { ...Object.fromEntries(entries.map((name) => [name, `entries/${name}.ts`])), cli: "apps/cli/src/main.ts" },
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  deps: { onlyBundle: false },
  // The `main` of jsonc-parser is a UMD file, whose imports no bundler can follow.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  // write-file-atomic mixes its own file name into the names of temporary files, and ES modules have none.
  define: { __filename: '"keelson"' },
  plugins: [
    withoutRequire(),
    optionalImports(Object.keys(manifest.peerDependenciesMeta)),
    license({ thirdParty: { multipleVersions: true, output: "dist/THIRD-PARTY-LICENSES.txt" } }),
  ],
  dts: { tsgo: { path: "node_modules/.bin/tsc" } },
  copy: [
    // unpdf holds PDF.js, and ships only its own licence.
    { from: "packages/middleware/src/pdf/PDFJS-LICENSE.txt", to: "dist" },
    { from: "apps/studio/dist", to: "dist", rename: "studio" },
    // `open` looks for this script beside its own code.
    { from: "apps/cli/node_modules/open/xdg-open", to: "dist" },
  ],
  report: false,
});
