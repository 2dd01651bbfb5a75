import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";
import which from "which";

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** Builds the studio as it ships. */
export function build(): void {
  execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build"], {
    cwd: fileURLToPath(new URL("..", import.meta.url)),
    env: { ...process.env, NODE_ENV: "production" },
  });
}

/** Starts the Chromium that is on PATH. */
export function launch(): Promise<Browser> {
  const executablePath = which.sync("chromium", { nothrow: true });
  if (!executablePath) throw new Error("There is no chromium on PATH. On Debian, run: apt-get install chromium");
  return chromium.launch({ executablePath, args: QUIET });
}

export function buildAndLaunch(): Promise<Browser> {
  build();
  return launch();
}
