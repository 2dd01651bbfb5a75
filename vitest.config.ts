import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const entries = fileURLToPath(new URL("entries", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^keelson$/, replacement: `${entries}/index.ts` },
      { find: /^keelson\/(.+)$/, replacement: `${entries}/$1.ts` },
    ],
  },
  test: {
    include: ["{packages,apps,entries}/**/*.test.ts"],
    // These two suites need servers and a browser, and have commands of their own.
    exclude: ["**/node_modules/**", "**/*.cluster.test.ts", "**/*.browser.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" },
  },
});
