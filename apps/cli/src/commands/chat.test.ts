import { join } from "node:path";
import { toolCall } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { keelson, model, sandbox } from "../../test/sandbox.ts";
import { openTerminal } from "../../test/terminal.ts";

test("a conversation with @file, !command, a saved rule, a server's question, /undo, /model, /jobs and /clear", async () => {
  const server = join(import.meta.dirname, "../../../../packages/integrations/test/asking-server.mjs");
  const config = {
    mcpServers: { shop: { command: process.execPath, args: [server, "current"] } },
    approvals: { shop__order: false, write_file: false },
  };
  const { read } = sandbox({
    "docs/my notes.md": "The sky is green.",
    "docs/more.md": "",
    ".env": "A=1",
    "keelson.config.json": JSON.stringify(config),
  });
  await keelson(["trust"]);
  const { flags, requests, violations } = await model([
    [toolCall("execute", { command: "echo one" })],
    [toolCall("execute", { command: "echo one two" }), toolCall("write_file", { file_path: "/new.txt", content: "x" })],
    [toolCall("shop__order")],
    "First answer.",
    [toolCall("start_command", { command: "echo up; sleep 600" })],
    "Second answer.",
    "Third answer.",
  ]);
  const terminal = openTerminal(flags);
  onTestFinished(() => void terminal.kill());
  const steps = async (...pairs: [string, string | RegExp][]) => {
    for (const [keys, shown] of pairs) {
      terminal.type(keys);
      await terminal.sees(shown);
    }
  };

  await steps(
    ["", "Ask anything"],
    ["!echo from$((1 + 1))me; exit 4\r", /from2me\nExit code 4.*Ask anything/s],
    ["Read @do\t", /@docs\/$/],
    ["\t", /@docs\/m$/],
    ["\t", /@docs\/more\.md +@docs\/my\\ notes\.md/],
    ["y\t", /> Read @docs\/my\\ notes\.md$/],
    ["and @.env.\r", /Attached \/docs\/my notes\.md\.\nNot attached: .*kept from.*s save a rule.*Approve\?$/s],
    ["s\r", /Rule: echo one$/],
    [" *\r", /Size.*2\. Large.*Answer:$/s],
    ["2\r", /count.*Answer:$/s],
    ["3\r", /gift.*Answer:$/s],
    ["\r", /First answer.*Ask anything/s],
  );
  expect(JSON.stringify(requests[0].messages)).toMatch(/from2me\\n\[Exit code 4.*The sky is green.*Read @docs/);
  expect(requests[3].results.at(-1)).toContain('"content":{"size":"l","count":3}');
  expect([JSON.parse(read("keelson.config.json")).shell, read("new.txt")]).toEqual([{ allow: ["echo one *"] }, "x"]);

  await steps(
    ["/undo\r", /\/new\.txt +is deleted.*not undone.*Undo\? \[y\/N\]$/s],
    ["y\r", /Undone.*> Read @docs.*and @\.env\.$/s],
    ["\x03/model nobody:x\r", /nobody.*Ask anything/s],
    ["/mo\t", /> \/model$/],
    [" other\r", "The model is now compatible:other"],
    ["serve\r", /in the background.*Approve\?$/s],
    ["y\r", /Second answer.*Ask anything/s],
    ["/jobs\r", /running +echo up; sleep 600/],
    ["/clear\r", /Stopped 1 background command.*Ask anything/s],
    ["hello\r", /Third answer.*Ask anything/s],
  );
  expect([read("new.txt"), requests[4].task, requests[6].task, violations]).toEqual([undefined, "serve", "hello", []]);
  expect(requests.slice(3).map(({ body }) => body.model)).toEqual(["test", "other", "other", "other"]);
  terminal.type("\x04");
  expect(await terminal.exited).toBe(0);
}, 240_000);
