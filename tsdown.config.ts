import { readdirSync } from "node:fs";
import { defineConfig } from "tsdown";

const entries = readdirSync("entries").filter((name) => /^\w+\.ts$/.test(name));

// The workspace packages are bundled. Every other import must be a dependency of the root package.
export default defineConfig({
  entry: {
    ...Object.fromEntries(entries.map((name) => [name.replace(".ts", ""), `entries/${name}`])),
  },
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  deps: { onlyBundle: [] },
  dts: { tsgo: { path: "node_modules/.bin/tsc" } },
});
