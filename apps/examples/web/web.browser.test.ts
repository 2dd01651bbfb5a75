import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "tsdown";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../../../packages/common/test/temp-folder.ts";
import { launch } from "../../studio/scripts/browser.ts";

const root = join(import.meta.dirname, "../../..");
const tsx = pathToFileURL(join(root, "node_modules/tsx/dist/loader.mjs")).href;
const env = { ...process.env, PORT: "0", TSX_TSCONFIG_PATH: join(root, "tsconfig.json") };

async function serve(cwd) {
  const server = spawn(process.execPath, ["--import", tsx, join(import.meta.dirname, "server.ts")], { cwd, env });
  onTestFinished(() => void server.kill("SIGKILL"));
  const [url] = await once(server.stdout, "data");
  return { server, url: String(url).trim() };
}

test("the guide's page shows a reply and an event, and its state outlasts a reload and a restart", async () => {
  const outDir = tempFolder();
  await build({
    config: false,
    entry: join(import.meta.dirname, "page.ts"),
    outDir,
    platform: "browser",
    dts: false,
    outputOptions: { codeSplitting: false },
    deps: { alwaysBundle: () => true },
    logLevel: "error",
  });
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const shows = (text) => expect.poll(() => page.textContent("pre"), { timeout: 30_000 }).toBe(text);

  const first = await serve(outDir);
  await page.goto(first.url);
  await shows("Turns so far: 0");
  await page.fill("input", "Hello");
  await page.press("input", "Enter");
  await shows("Turns so far: 0\nTurn 1: Hello there.");
  await page.reload();
  await shows("Turns so far: 1");

  first.server.kill("SIGKILL");
  await page.goto((await serve(outDir)).url + new URL(page.url()).hash);
  await shows("Turns so far: 1");
});
