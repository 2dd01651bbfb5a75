// Installs the package outside the checkout, from a tarball and from the last commit, and uses it as a user would.
// It needs `npm run setup` first.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sqlite from "better-sqlite3/package.json" with { type: "json" };
import { checkEsbuild, checkNext } from "./bundlers.mjs";
import { env, newProject } from "./project.mjs";

/** Half of what the first release installed, Keelson included and its peers' packages aside. */
const MOST_PACKAGES = 59;

const root = join(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "keelson-install-"));
const tools = newProject(join(scratch, "tools"));

/** better-sqlite3's install script takes the binary that this checkout has, in place of compiling another. */
async function shareSqlite() {
  const name = `better-sqlite3-v${sqlite.version}-node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  await tools.run(`tar czf ${name}.tar.gz -C "${root}/node_modules/better-sqlite3" build/Release/better_sqlite3.node`);
  env.npm_config_better_sqlite3_local_prebuilds = tools.folder;
}

async function step(name, work) {
  const start = Date.now();
  await work();
  console.log(`ok: ${name} (${Math.round((Date.now() - start) / 1000)} s)`);
}

async function checkSize(project) {
  const count = async (selector) => JSON.parse(await project.run(`npm query '${selector}'`)).length;
  const peers = ':is([name="@langchain/core"], [name="@langchain/langgraph"], [name="zod"])';
  const all = await count(":root *");
  const ours = all - (await count(`${peers}, ${peers} *`));
  console.log(`Keelson adds ${ours} packages to its peers', ${all} in all.`);
  assert.ok(ours <= MOST_PACKAGES, `The install may add at most ${MOST_PACKAGES} packages.`);
}

async function checkLibraryAndCommand(project) {
  project.add("user.ts");
  await project.run("npx tsc --strict --skipLibCheck --module nodenext --target es2023 --types node user.ts");
  await project.run("node user.js");

  const keelson = (args) => project.run(`npx keelson ${args} --db threads.db`);
  const question = `"How does SQLite handle concurrent writers?" --dir "${root}/apps/examples/library"`;
  assert.match(await keelson(`run ${question} --model offline`), /sqlite\.md/);
  assert.match(await keelson("threads list"), /Compare three harnesses/);
}

// Between them, the two installs cover the oldest and the newest of zod and of TypeScript.
const pinned = `better-sqlite3@${sqlite.version}`;

async function fromTarball() {
  const project = newProject(join(scratch, "from-tarball"));
  await step("an install from a tarball is small", async () => {
    await tools.run(`npm pack "${root}" --ignore-scripts`);
    await project.run(`npm install "${tools.folder}"/keelson-*.tgz zod@3 ${pinned}`);
    await checkSize(project);
  });
  await project.run("npm install typescript@5 @types/node@20 esbuild next react react-dom ai@6 @ai-sdk/react@3");
  await step("its library, server and command work", () => checkLibraryAndCommand(project));
  await step("an esbuild bundle works", () => checkEsbuild(project));
  rmSync(join(project.folder, "user.ts"));
  await step("the Next.js example works", () => checkNext(project));
}

async function fromGitWithNpm12() {
  await tools.run("npm install npm@12");
  const project = newProject(join(scratch, "from-git"), { PATH: `${tools.folder}/node_modules/.bin:${env.PATH}` });
  await step("npm 12 installs from a git URL", async () => {
    assert.match(await project.run("npm --version"), /^12\./);
    const others = `${pinned} zod@4 typescript@latest @types/node@20`;
    await project.run(`npm install --allow-git=root git+${pathToFileURL(root)} ${others}`);
  });
  await step("the missing SQLite binary is mended by the commands that its error gives", async () => {
    const complaint = await project.fails("npx keelson run hello --model offline --db threads.db");
    const commands = complaint.match(/(?<=^\s+)npm .*?better-sqlite3/gm);
    assert.deepEqual(commands, ["npm install-scripts approve better-sqlite3", "npm rebuild better-sqlite3"], complaint);
    for (const command of commands) await project.run(command);
  });
  await step("its library, server and command work", () => checkLibraryAndCommand(project));
}

await shareSqlite();
const results = await Promise.allSettled([fromTarball(), fromGitWithNpm12()]);
const failures = results.filter(({ status }) => status === "rejected");
for (const { reason } of failures) console.error(reason);
if (failures.length === 0) rmSync(scratch, { recursive: true });
else {
  console.error(`The projects are kept in ${scratch}.`);
  process.exitCode = 1;
}
