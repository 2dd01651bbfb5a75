import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { type EndpointScript, scriptedEndpoint } from "keelson/testing";
import { onTestFinished, vi } from "vitest";
import { runCommand } from "../src/program.ts";
import "./own-servers.ts";

export const LIBRARY = fileURLToPath(new URL("../../examples/library", import.meta.url));
const SETTING = /^(KEELSON_|OPENAI_|TAVILY_)|_(API_KEY|BASE_URL|PROXY)$/i;

/** Lets the command, in this process or a child, reach a server that the test has started. */
export function ownServer(url: string) {
  const { host, hostname } = new URL(url);
  if (hostname !== "127.0.0.1") throw new Error(`${url} is not on loopback.`);
  process.env.TEST_SERVERS = `${process.env.TEST_SERVERS ?? ""} ${host}`;
  return url;
}

/** An empty project folder and an empty home, with none of the developer's own keys. */
export function sandbox(files: Record<string, string | Uint8Array> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "keelson-")));
  const [dir, home, before] = [join(root, "project"), join(root, "home"), process.cwd()];
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  };
  mkdirSync(dir);
  for (const [name, content] of Object.entries(files)) write(name, content);
  const original = process.env;
  process.env = Object.fromEntries(Object.entries(original).filter(([name]) => !SETTING.test(name)));
  process.env.KEELSON_HOME = home;
  process.chdir(dir);
  onTestFinished(() => {
    process.env = original;
    process.chdir(before);
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  });
  const read = (name: string) => (existsSync(join(dir, name)) ? readFileSync(join(dir, name), "utf8") : undefined);
  return { root, dir, home, write, read };
}

/** A scripted server, and the flags that point the command at it. */
export async function model(script: EndpointScript, options?: Parameters<typeof scriptedEndpoint>[1]) {
  const endpoint = await scriptedEndpoint(script, options);
  onTestFinished(() => endpoint.close());
  const url = ownServer(endpoint.baseURL);
  return { ...endpoint, url, flags: ["--model", "compatible:test", "--base-url", url] };
}

/** Runs the command in this process with every stream piped, which is far quicker than starting one. */
export async function keelson(args: string[], stdin: string | Uint8Array = "") {
  const output = { stdout: "", stderr: "" };
  const env = { ...process.env };
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(stdin)]) as any),
    ...(["stdout", "stderr"] as const).map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text) => {
        output[name] += text;
        return true;
      }),
    ),
  ];
  try {
    const code = await runCommand(args);
    const lines = () =>
      output.stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line));
    return { code, ...output, lines };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.env = env;
  }
}
