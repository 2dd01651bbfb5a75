import { defineConfig } from "tsdown";
import manifest from "./package.json" with { type: "json" };

const entries = Object.values(manifest.exports).flatMap((path) => path.match(/^\.\/dist\/(\w+)\.js$/)?.[1] ?? []);

// The workspace packages are bundled. Every other import must be a dependency of the root package.
export default defineConfig({
  entry: { ...Object.fromEntries(entries.map((name) => [name, `entries/${name}.ts`])), cli: "apps/cli/src/main.ts" },
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  deps: { onlyBundle: [] },
  dts: { tsgo: { path: "node_modules/.bin/tsc" } },
  copy: [{ from: "apps/studio/dist", to: "dist", rename: "studio" }],
  report: false,
});
