import { resolve } from "node:path";
import license from "rollup-plugin-license";
import { defineConfig, type UserConfig } from "tsdown";
import manifest from "./package.json" with { type: "json" };
import { oneChunkFor, optionalImports, withoutRequire } from "./scripts/bundler-plugins.ts";

const entries = Object.values(manifest.exports).flatMap((path) => path.match(/^\.\/dist\/(\w+)\.js$/)?.[1] ?? []);

const SKILLS = "packages/middleware/src/skills";

// Both builds use this one plugin, so that its file lists the packages of both.
const licenses = license({ thirdParty: { multipleVersions: true, output: "dist/THIRD-PARTY-LICENSES.txt" } });

// What the root package.json lists as a dependency or a peer stays an import. Everything else is bundled.
const shared = {
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  deps: { onlyBundle: false },
  report: false,
} satisfies UserConfig;

export default defineConfig([
  {
    ...shared,
    entry: { ...Object.fromEntries(entries.map((name) => [name, `entries/${name}.ts`])), cli: "apps/cli/src/main.ts" },
    inputOptions: {
      // The `main` of jsonc-parser is a UMD file, whose imports no bundler can follow.
      resolve: { mainFields: ["module", "main"] },
      external: ["./load-yaml.cjs"],
      makeAbsoluteExternalsRelative: false,
    },
    outputOptions: {
      // Node would read the doc comments at each import. Editors show those of the type declarations.
      comments: { jsdoc: false },
      codeSplitting: { groups: [oneChunkFor("keelson", resolve("entries/index.ts"))] },
    },
    // write-file-atomic mixes its own file name into the names of temporary files, and ES modules have none.
    define: { __filename: '"keelson"' },
    plugins: [withoutRequire(), optionalImports(Object.keys(manifest.peerDependenciesMeta)), licenses],
    dts: { tsgo: { path: "node_modules/.bin/tsc" } },
    copy: [
      { from: `${SKILLS}/load-yaml.cjs`, to: "dist" },
      // unpdf holds PDF.js, and ships only its own licence.
      { from: "packages/middleware/src/pdf/PDFJS-LICENSE.txt", to: "dist" },
      { from: "apps/studio/dist", to: "dist", rename: "studio" },
      // `open` looks for this script beside its own code.
      { from: "apps/cli/node_modules/open/xdg-open", to: "dist" },
    ],
  },
  {
    ...shared,
    entry: `${SKILLS}/yaml.cjs`,
    format: "cjs",
    dts: false,
    checks: { legacyCjs: false },
    plugins: [licenses],
  },
]);
