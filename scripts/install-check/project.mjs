import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The variables of a user's own shell: none of this checkout's programs, and none that `npm run` sets about it. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(nodedir|registry|cache)$)|NODE_PATH$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ""),
  NEXT_TELEMETRY_DISABLED: "1",
};

/** An empty project of a user's, outside the checkout. */
export function newProject(folder, variables = {}) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const options = { cwd: folder, env: { ...env, ...variables }, maxBuffer: Infinity };
  const attempt = (command) =>
    new Promise((resolve) => exec(command, options, (error, stdout, stderr) => resolve({ error, stdout, stderr })));

  return {
    folder,
    /** Copies a file from beside this one. */
    add(file, path = file) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      copyFileSync(join(import.meta.dirname, file), join(folder, path));
    },
    /** Resolves to the command's output, and rejects if it fails. */
    async run(command) {
      const { error, stdout } = await attempt(command);
      if (error) throw new Error(`In ${folder}: ${error.message}\n${stdout}`);
      return stdout;
    },
    /** Resolves to the command's complaint, and rejects if it succeeds. */
    async fails(command) {
      const { error, stderr } = await attempt(command);
      assert.ok(error, `This should have failed: ${command}`);
      return stderr;
    },
  };
}
