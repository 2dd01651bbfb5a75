import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { keelson, model, sandbox } from "../../test/sandbox.ts";

const SERVER = `const server = require("http").createServer((_, reply) => { console.log("hit"); reply.end("pong"); });
server.listen(0, "127.0.0.1", () => console.log("port", server.address().port, "pid", process.pid));`;

test("the agent starts a server, tests against it, reads and stops it; one left running ends with the command", async () => {
  sandbox({ "server.cjs": SERVER });
  const start = [toolCall("start_command", { command: "exec node server.cjs" })];
  const { flags, requests } = await model(({ results }) => {
    const all = results.join("\n");
    const [ids, ports] = [/Command (\w+)/g, /port (\d+)/g].map((pattern) => [
      ...new Set([...all.matchAll(pattern)].map(([, each]) => each)),
    ]);
    const id = ids.at(-1);
    if (ports.length < ids.length) return [toolCall("read_command", { id, wait: 60 })];
    if (ids.length === 2) return "Done.";
    if (!id || all.includes("no command")) return start;
    if (all.includes("stopped")) return [toolCall("read_command", { id: "none" })];
    if (all.includes("hit")) return [toolCall("stop_command", { id })];
    if (all.includes("pong")) return [toolCall("read_command", { id, wait: 60 })];
    return [
      toolCall("execute", {
        command: `node -e "fetch('http://127.0.0.1:${ports[0]}').then((r) => r.text()).then(console.log)"`,
      }),
    ];
  });
  const waiting = await keelson(["run", "go", "-t", "t", ...flags]);
  expect([waiting.code, waiting.stderr]).toEqual([3, expect.stringContaining("Start a command in the background")]);
  expect((await keelson(["resume", "t", "--yes"])).stdout).toBe("Done.\n");
  const pids = [
    ...requests
      .at(-1)
      .results.join()
      .matchAll(/pid (\d+)/g),
  ].map(([, pid]) => Number(pid));
  expect(pids).toHaveLength(2);
  for (const pid of pids) expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});
