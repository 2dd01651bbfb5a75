import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const entries = fileURLToPath(new URL("entries", import.meta.url));
const files = (kind: string): string[] => [`{packages,apps,entries}/**/*${kind}.test.ts`];

export default defineConfig({
  resolve: {
    alias: [
      { find: /^keelson$/, replacement: `${entries}/index.ts` },
      { find: /^keelson\/(.+)$/, replacement: `${entries}/$1.ts` },
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    setupFiles: ["./vitest.setup.ts"],
    env: { LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: files(""),
          exclude: ["**/node_modules/**", ...files(".{cluster,browser,live}")],
          isolate: false,
          setupFiles: ["./vitest.reset.ts"],
          typecheck: { enabled: true, tsconfig: "tsconfig.types.json" },
        },
      },
      // These need more than Node: PostgreSQL and Redis, Chromium, and llama.cpp with a model.
      { extends: true, test: { name: "cluster", include: files(".cluster"), fileParallelism: false } },
      {
        extends: true,
        test: {
          name: "browser",
          include: files(".browser"),
          fileParallelism: false,
          globalSetup: "apps/studio/test/build-once.ts",
        },
      },
      {
        extends: true,
        test: {
          name: "live",
          include: files(".live"),
          globalSetup: "apps/local-model/test/live-setup.ts",
          testTimeout: 900_000,
        },
      },
    ],
  },
});
