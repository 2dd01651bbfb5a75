import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import fc from "fast-check";
import { CompositeBackend, createDeepAgent, LocalShellBackend, StateBackend } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { setUp } from "../../../engine/test/kit.ts";
import { folderWith } from "../../test/folders.ts";
import { CappedOutput } from "./capped-output.ts";

const shell = (options = {}) => new LocalShellBackend({ rootDir: folderWith(), ...options });
const execute = (command) => toolCall("execute", { command });
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });
const linux = process.platform === "linux";
const sandboxWorks = spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status === 0;

/** A sleep whose command line no other process has. */
function sleeper() {
  const command = `sleep 60.${Math.random().toString().slice(2, 12)}`;
  const lines = () => spawnSync("ps", ["-A", "-o", "args="], { encoding: "utf8" }).stdout.split("\n");
  return { command, count: () => lines().filter((line) => line.trim() === command).length };
}

afterEach(() => {
  vi.unstubAllEnvs();
});

for (const sandbox of [false, true]) {
  describe.skipIf(sandbox && !sandboxWorks)(sandbox ? "under bubblewrap (skipped without it)" : "on the host", () => {
    test("a command starts in the root, and gives both outputs in order, and its exit code", async () => {
      const rootDir = join(folderWith(), "not yet 有");
      const result = await shell({ sandbox, rootDir }).execute("pwd; echo two >&2; echo three; cat; exit 3");
      expect(result).toEqual({ output: `${rootDir}\ntwo\nthree\n`, exitCode: 3, truncated: false });
    });

    test("keys are not inherited unless that is asked for", async () => {
      vi.stubEnv("SOME_CREDENTIAL", "made-up-value");
      const { output } = await shell({ sandbox, env: { GIVEN: "yes" } }).execute("env");
      expect(output).toMatch(/^GIVEN=yes$/m);
      expect(output).toMatch(/^PATH=/m);
      expect(output).not.toContain("made-up-value");
      expect((await shell({ sandbox, inheritEnv: true }).execute("env")).output).toContain("made-up-value");
    });

    test("a timeout keeps the output so far, and ends a command that ignores SIGTERM", async () => {
      const { command, count } = sleeper();
      const result = await shell({ sandbox, timeout: 2 }).execute(`trap '' TERM; echo begun; ${command}; echo never`);
      expect(result).toMatchObject({ output: "begun\nStopped at the time limit of 2 s.", exitCode: null });
      await eventually(() => expect(count()).toBe(0));
    });

    test("long output keeps its start and end, and the command still finishes", async () => {
      const { output, ...rest } = await shell({ sandbox, maxOutputBytes: 100 }).execute("seq 1 500000");
      expect(output).toMatch(/^1\n2\n[\d\n]+\[… 3388795 bytes left out …\]\n[\d\n]+500000\n$/);
      expect(rest).toEqual({ exitCode: 0, truncated: true });
    });

    test("aborting a run ends children, orphans and daemons", async () => {
      const { command, count } = sleeper();
      const tree = `${command} & (${command} &); (${linux ? "setsid" : "nohup"} ${command} &); ${command}; echo never`;
      const stop = new AbortController();
      const running = setUp([[execute(tree)]], { backend: shell({ sandbox }) }).run("go", { signal: stop.signal });
      await eventually(() => expect(count()).toBe(4));
      stop.abort();
      await expect(running).rejects.toThrow(/abort/i);
      await eventually(() => expect(count()).toBe(0));
    });

    test("a background job neither holds the command up nor outlives it", async () => {
      const { command, count } = sleeper();
      const result = await shell({ sandbox }).execute(`true & wait; ${command} & echo started`);
      expect(result).toMatchObject({ output: "started\n", exitCode: 0 });
      await eventually(() => expect(count()).toBe(0));
    });

    test("a command ends when the agent's process is killed", async () => {
      const { command, count } = sleeper();
      const script = `import { LocalShellBackend } from ${JSON.stringify(`${import.meta.dirname}/local-shell-backend.ts`)};
        await new LocalShellBackend(${JSON.stringify({ sandbox, rootDir: folderWith() })}).execute("${command}; :");`;
      const host = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]);
      onTestFinished(() => void host.kill("SIGKILL"));
      await eventually(() => expect(count()).toBe(1));
      host.kill("SIGKILL");
      await eventually(() => expect(count()).toBe(0));
    });
  });
}

describe.skipIf(!sandboxWorks)("the sandbox (skipped without bubblewrap)", () => {
  test("only the root is written, and other folders are seen only when listed", async () => {
    const [rootDir, listed, hidden] = [folderWith(), folderWith({ a: "listed" }), folderWith({ a: "hidden" })];
    const backend = shell({ rootDir, sandbox: { readable: [listed] } });
    const { output } = await backend.execute(`echo in > made; cat ${listed}/a ${hidden}/a; echo out > ${listed}/b`);
    expect(output).toMatch(/^listed.*No such file.*Read-only/s);
    expect([readFileSync(join(rootDir, "made"), "utf8"), existsSync(join(listed, "b"))]).toEqual(["in\n", false]);
    expect((await backend.execute("grep CapEff /proc/self/status")).output).toMatch(/\s0+\n/);
    expect((await backend.execute("test -w /usr || test -w /etc || test -w /")).exitCode).toBe(1);
  });

  test("a server of the host is out of reach, though the plain shell reaches it", async () => {
    const server = createServer((socket) => socket.end("hello"));
    await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
    onTestFinished(() => void server.close());
    const { port } = server.address() as any;
    const command = `${process.execPath} -e 'net.connect(${port}, "127.0.0.1").pipe(process.stdout)'`;
    expect((await shell().execute(command)).output).toBe("hello");
    expect((await shell({ sandbox: true }).execute(command)).output).toContain("ECONNREFUSED");
  });
});

test.skipIf(!linux)("a sandbox that is missing, broken or supplied by the workspace is refused", () => {
  const programs = folderWith();
  const refusal = (words) =>
    expect.objectContaining({ code: "SANDBOX_UNAVAILABLE", message: expect.stringContaining(words) });
  vi.stubEnv("PATH", programs);
  expect(() => shell({ sandbox: true })).toThrow(refusal("apt install bubblewrap"));
  writeFileSync(join(programs, "bwrap"), "#!/bin/sh\necho no namespaces here >&2; exit 1", { mode: 0o755 });
  expect(() => shell({ sandbox: true })).toThrow(refusal("no namespaces here"));
  expect(() => shell({ sandbox: true, rootDir: programs })).toThrow(refusal("not on PATH"));
});

test.each([
  [{ timeOut: 5 }, 'Did you mean "timeout"'],
  [{ timeout: 0 }, "above 0"],
  [{ maxOutputBytes: 1.5 }, "whole number"],
  [{ inheritEnv: "false" }, "true or false"],
  [{ sandbox: "" }, "sandbox must be"],
  [{ sandbox: { network: true } }, 'no option "network"'],
  [{ sandbox: { readable: ["./no-such-folder"] } }, "was not found"],
  [{ sandbox: true, virtualMode: false }, "past the sandbox"],
])("the options %j are refused", (options, words) => {
  expect(() => shell(options)).toThrow(words);
});

test("a command that cannot start or is killed says why", async () => {
  const outputs = ["echo \0", `echo ${"x".repeat(200_000)}`, "kill -TERM $$"].map((each) => shell().execute(each));
  expect(await Promise.all(outputs)).toMatchObject(
    [/NUL/, /Write it to a file/, /SIGTERM/].map((words) => ({ output: expect.stringMatching(words), exitCode: null })),
  );
});

test("the model's commands and file calls share the folder, in call order", async () => {
  const backend = await LocalShellBackend.create({ rootDir: folderWith(), initialFiles: { "a.txt": "one\n" } });
  const calls = [
    toolCall("write_file", { file_path: "/b.txt", content: "two\n" }),
    execute("cat a.txt b.txt | tee c.txt"),
    toolCall("grep", { pattern: "two", path: "/c.txt" }),
    execute("echo broken; exit 2"),
  ];
  const { run, requests } = setUp([calls, "done"], { backend });
  await run();
  expect(requests[1].results.slice(1)).toEqual([
    "one\ntwo\n[Exit code 0.]",
    "/c.txt:2: two",
    expect.stringContaining("broken\n[Exit code 2.]"),
  ]);
});

test("execute is offered only where there is a shell", async () => {
  const offered = async (backend) => {
    const { run, requests } = setUp(["done"], { backend });
    await run();
    return requests[0].tools.includes("execute");
  };
  const backends = [shell(), () => shell(), new CompositeBackend(shell()), undefined, () => new StateBackend()];
  expect(await Promise.all(backends.map(offered))).toEqual([true, true, true, false, false]);
});

test("a permission that a command could get around is refused at build", () => {
  const backend = new CompositeBackend(shell(), { "/notes/": new StateBackend() });
  const build = (path) => () =>
    createDeepAgent({
      model: scriptedModel([]),
      backend,
      permissions: [{ operations: ["write"], paths: [path], mode: "deny" }],
    });
  expect(build("/src/**")).toThrow("execute can reach that path");
  expect(build("/notes/**")).not.toThrow();
});

test("capped output is the same however it arrives, and holds no broken character", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "é", "文", "😀") });
  const property = fc.property(
    text,
    fc.integer({ min: 1, max: 30 }),
    fc.integer({ min: 1, max: 9 }),
    (all, most, size) => {
      const [bytes, whole, pieces] = [Buffer.from(all), new CappedOutput(most), new CappedOutput(most)];
      whole.add(bytes);
      for (let at = 0; at < bytes.length; at += size) pieces.add(bytes.subarray(at, at + size));
      expect(`${pieces}`).toBe(`${whole}`);
      const [head, tail = ""] = `${pieces}`.split(/\n.*\n/);
      expect(bytes.length <= most ? head === all : all.startsWith(head) && all.endsWith(tail)).toBe(true);
      expect(Buffer.byteLength(head + tail)).toBeLessThanOrEqual(most);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
