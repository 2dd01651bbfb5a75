import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Context, Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { KeelsonError } from "keelson";
import type { Env } from "./router.ts";

/** Beside the built code, or in a checkout. A user's own bundle has neither, and may have no `import.meta`. */
function findStudio(): string | undefined {
  const here: string | undefined = import.meta.dirname;
  const folders = here ? [join(here, "studio"), join(here, "../../../studio/dist")] : [];
  return folders.find((folder) => existsSync(join(folder, "index.html")));
}

/** No part may start with a dot, so a path cannot leave the folder. */
const ASSET = /^(\w[\w.-]*\/)*\w[\w.-]*\.\w+$/;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** Serves the studio's files. They hold no data, so they need no key. */
export function addStudio(app: Hono<Env>): void {
  const toStudio = (http: Context): Response => http.redirect(`${http.req.path.replace(/\/(studio)?$/, "")}/studio/`);
  // Hono takes the first route that fits, which would hide a home page that the program adds later.
  const hasHomePage = (): boolean =>
    app.routes.filter(({ method, path }) => method === "GET" && path === "/").length > 1;
  app.get("/", async (http, next) => (hasHomePage() ? next() : toStudio(http)));
  app.get("/studio", toStudio);
  app.get("/studio/:path{.*}", async (http) => {
    const folder = findStudio();
    if (!folder)
      throw new KeelsonError(
        "STUDIO_NOT_FOUND",
        "The studio's files are missing. In a checkout, run: npm run build. In a bundle, mark keelson as external.",
      );
    const path = http.req.param("path");
    const asset = ASSET.test(path) ? await readFile(join(folder, path)).catch(() => undefined) : undefined;
    if (!asset && path.startsWith("assets/"))
      throw new KeelsonError("FILE_NOT_FOUND", "The studio has no such file. Reload the page.");
    // Any other address is one of the studio's own pages.
    return http.body(asset ?? (await readFile(join(folder, "index.html"))), 200, {
      "Content-Type": getMimeType(asset ? path : "index.html") ?? "application/octet-stream",
      "Content-Security-Policy": POLICY,
      "Referrer-Policy": "no-referrer",
      "Cache-Control": asset && path.startsWith("assets/") ? "max-age=31536000, immutable" : "no-cache",
    });
  });
}
