// Installs the package outside the checkout, from a tarball and from the last commit, and uses it as a user would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const root = join(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "keelson-install-"));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

function check(name, ...packages) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ name, private: true, type: "module" }));
  copyFileSync(join(import.meta.dirname, "user.ts"), join(project, "user.ts"));
  run(project, "npm", "install", "--no-audit", "--no-fund", "@types/node@20", ...packages);

  const compiler = "--strict --skipLibCheck --module nodenext --target es2023 --types node user.ts";
  execFileSync("npx", ["tsc", ...compiler.split(" ")], { cwd: project, stdio: "inherit" });
  run(project, "node", "user.js");

  const keelson = (...args) => run(project, "npx", "keelson", ...args, "--db", "threads.db");
  const library = join(root, "apps/examples/library");
  const report = keelson("run", "How does SQLite handle concurrent writers?", "--model", "offline", "--dir", library);
  assert.match(report, /sqlite\.md/);
  assert.match(keelson("threads", "list"), /Compare three harnesses/);
  console.log(`ok: ${name}`);
}

try {
  const [{ filename }] = JSON.parse(run(root, "npm", "pack", "--json", "--pack-destination", scratch));
  // Between them, the two cover the oldest and the newest of zod and of TypeScript.
  check("from-tarball", join(scratch, filename), "zod@3", "typescript@5");
  check("from-git", `git+${pathToFileURL(root)}`, "zod@4", "typescript@latest");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
