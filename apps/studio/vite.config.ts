import { defineConfig } from "vite";

export default defineConfig({
  base: "/studio/",
  build: {
    // The Content Security Policy allows no data: URL.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    license: { fileName: "licenses.md" },
  },
});
