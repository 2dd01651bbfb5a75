import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scriptedEndpoint, toolCall } from "../../dist/testing.js";
import { env } from "./project.mjs";

function emptyFiles({ folder }) {
  rmSync(join(folder, "files"), { recursive: true, force: true });
  mkdirSync(join(folder, "files"));
}

function assertWorked({ grep, search, skill, status, absent }) {
  assert.match(grep, /boat\.txt[\s\S]*A keel/);
  assert.match(search, /They float/);
  assert.equal(skill.description, "Ties knots.");
  assert.equal(status, 200);
  for (const complaint of absent) assert.match(complaint, /npm install /);
}

// CommonJS packages, such as those that LangChain imports, need a `require` inside an ES module.
const BANNER = `--banner:js="import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);"`;

export async function checkEsbuild(project) {
  for (const file of ["bundled.js", "main.js"]) project.add(file);
  const bundle = (flags) => project.run(`npx esbuild main.js --bundle --platform=node ${flags}`);
  await bundle("--external:better-sqlite3 --outfile=out/main.cjs");
  await bundle(`--external:better-sqlite3 --outfile=out/main.mjs --format=esm ${BANNER}`);
  for (const file of ["out/main.cjs", "out/main.mjs"]) {
    emptyFiles(project);
    assertWorked(JSON.parse(await project.run(`node ${file}`)));
  }

  // Deployed with SQLite but without ripgrep, the program runs, and the search says what it lacks.
  const away = `${project.folder}-deployed`;
  for (const path of [
    "out",
    ...["better-sqlite3", "bindings", "file-uri-to-path"].map((name) => `node_modules/${name}`),
  ])
    cpSync(join(project.folder, path), join(away, path), { recursive: true });
  emptyFiles(project);
  assert.match(JSON.parse(await project.run(`node ${away}/out/main.cjs`)).grep, /npm install @vscode\/ripgrep/);

  await bundle("--outfile=out/with-sqlite.cjs");
  assert.match(await project.fails("node out/with-sqlite.cjs"), /mark better-sqlite3 as external/);
}

/** Builds the chat example, with one more route that uses the entry points which the example does not. */
export async function checkNext(project) {
  cpSync(join(import.meta.dirname, "../../apps/examples/next-chat"), project.folder, { recursive: true });
  project.add("chat.js");
  project.add("bundled.js");
  project.add("route.js", "app/work/route.js");
  await project.run("npx next build");

  emptyFiles(project);
  const model = await scriptedEndpoint([[toolCall("write_file", { file_path: "/note.txt", content: "Hi" })], "Noted."]);
  const withModel = { ...env, KEELSON_MODEL: "compatible:test", OPENAI_COMPATIBLE_BASE_URL: model.baseURL };
  const args = ["node_modules/next/dist/bin/next", "start", "--hostname", "127.0.0.1", "--port", "0"];
  const server = spawn(process.execPath, args, {
    cwd: project.folder,
    env: withModel,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    for await (const line of createInterface(server.stdout)) {
      const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
      if (!address) continue;
      assertWorked(await (await fetch(`${address}/work`)).json());
      return await project.run(`node chat.js ${address}`);
    }
    assert.fail("Next.js ended without serving.");
  } finally {
    server.kill();
    await model.close();
  }
}
