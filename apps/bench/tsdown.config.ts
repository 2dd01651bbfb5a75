import { defineConfig } from "tsdown";

// Compiled ahead of time and run against the built package, so that no loader adds to time or memory.
export default defineConfig({
  entry: ["src/*.ts"],
  unbundle: true,
  platform: "node",
  fixedExtension: false,
  tsconfig: false,
  dts: false,
  logLevel: "warn",
  deps: { neverBundle: [/^[^./]/] },
});
