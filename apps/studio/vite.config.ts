import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  base: "/studio/",
  resolve: { alias: { "keelson/events": fileURLToPath(new URL("../../entries/events.ts", import.meta.url)) } },
  build: {
    // The Content Security Policy allows no data: URL.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1_200,
    // "use client" means nothing without server components.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    license: { fileName: "licenses.md" },
  },
});
