import { scriptedTavily, toolCall } from "keelson/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { keelson, model, ownServer, sandbox } from "../../test/sandbox.ts";

const configured = (config: object) => sandbox({ "keelson.config.json": JSON.stringify(config) });

describe("an MCP server", () => {
  const server = new URL("../../../../packages/integrations/test/mcp-server.mjs", import.meta.url);
  const notes = { command: process.execPath, args: ["start.mjs", "current"] };

  test("starts only on trust, in its own folder, asks before a call, and ends with the command", async () => {
    const { read, write, root } = configured({ mcpServers: { notes, off: { command: "nothing", disabled: true } } });
    write(
      "start.mjs",
      `import fs from "node:fs"; import "${server}"; fs.writeFileSync("server.pid", "" + process.pid)`,
    );
    const { flags, requests } = await model(["No tools.", [toolCall("notes__add", { a: 1, b: 2 })], "Three."]);
    expect((await keelson(["run", "go", "--yes", ...flags])).stderr).toContain('start the MCP server "notes"');
    expect(read("server.pid")).toBeUndefined();

    expect((await keelson(["trust"])).stdout).not.toContain('"off"');
    expect([(await keelson(["run", "go", "--thread", "t", ...flags])).code, requests.length]).toEqual([3, 2]);
    process.chdir(root);
    expect((await keelson(["resume", "t", "--approve"])).stdout).toBe("Three.\n");
    expect(requests.at(-1)?.results).toEqual(["3"]);
    expect(() => process.kill(Number(read("server.pid")), 0)).toThrow("ESRCH");
  });

  test("that cannot start is named, and the run goes on without it and its rules", async () => {
    configured({ mcpServers: { notes: { command: "./missing" } }, approvals: { notes__add: true, web_search: true } });
    const { flags } = await model(["Fine."]);
    await keelson(["trust"]);
    expect(await keelson(["run", "go", ...flags])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('The MCP server "notes" is not available'),
    });
  });
});

test("a misspelt tool in approvals is refused", async () => {
  configured({ approvals: { read_fiel: true } });
  expect(await keelson(["run", "go"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/keelson\.config\.json: "approvals" names "read_fiel".*"read_file"/),
  });
});

test("with a Tavily key the agent searches the web, without asking", async () => {
  const pages = [{ url: "https://a.example/wal", title: "WAL", content: "A checkpoint shortens the log." }];
  const tavily = await scriptedTavily(pages, { apiKey: "tvly-0123456789" });
  onTestFinished(() => tavily.close());
  sandbox({ ".env": `TAVILY_API_KEY=tvly-0123456789\nTAVILY_BASE_URL=${ownServer(tavily.baseURL)}\n` });
  const { flags, requests } = await model([[toolCall("web_search", { query: "checkpoint" })], "Found."]);
  const { code, stderr } = await keelson(["run", "go", ...flags]);
  expect([code, requests[1]?.results]).toEqual([0, [expect.stringContaining("shortens the log")]]);
  expect(stderr).toContain("● web_search checkpoint → 1 result");
});

test("a command that outlasts shell.timeout is ended", async () => {
  configured({ shell: { timeout: 1 } });
  const { flags } = await model([[toolCall("execute", { command: 'node -e "setInterval(() => {}, 1000)"' })], "ok"]);
  expect((await keelson(["run", "go", "--yes", ...flags])).stderr).toMatch(/✗ execute .* did not finish/);
});

test("a diff of .env shows no key, and does show that one would be overwritten", async () => {
  const key = "sk-0123456789abcdef";
  sandbox({ ".env": `OPENAI_COMPATIBLE_API_KEY=${key}\n`, "keelson.config.json": '{ "protectKeys": false }' });
  await keelson(["trust"]);
  const content = "OPENAI_COMPATIBLE_API_KEY=[hidden]\n";
  const { flags } = await model([[toolCall("write_file", { file_path: "/.env", content })]]);
  const { stderr } = await keelson(["run", "go", ...flags]);
  expect(stderr).toContain(`- OPENAI_COMPATIBLE_API_KEY=[your key]\n+ ${content}`);
  expect(stderr).not.toContain(key);
});
