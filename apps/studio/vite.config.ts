import { defineConfig } from "vite";

export default defineConfig({
  base: "/studio/",
  build: {
    // The Content Security Policy allows no data: URL.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1_200,
    // "use client" means nothing without server components.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    license: { fileName: "licenses.md" },
  },
});
