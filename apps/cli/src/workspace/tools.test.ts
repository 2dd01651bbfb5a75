import { once } from "node:events";
import { createServer } from "node:http";
import { toolCall } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { keelson, model, ownServer, sandbox } from "../../test/sandbox.ts";
import { openTerminal } from "../../test/terminal.ts";

test("a script's run can search and fetch and is not asked questions, and a folder allows a private host only on trust", async () => {
  let requested = 0;
  const server = createServer((_, response) => response.end(`Page ${++requested}`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { write } = sandbox({ "keelson.config.json": '{ "fetch": { "allow": ["127.0.0.1"] } }', "a.md": "Keels" });
  ownServer(url);
  const calls = [toolCall("fetch_url", { url }), toolCall("search_files", { query: "keel", glob: "*.md" })];
  const { flags, requests } = await model(({ turn }) => (turn ? "Done." : calls));

  const { stderr } = await keelson(["run", "go", "--yes", ...flags]);
  expect([requested, requests[1].results[0]]).toEqual([0, expect.stringContaining("private or local")]);
  expect(stderr).toContain("● search_files keel → 1 passage");
  expect(requests[0].tools).not.toContain("ask_user");

  await keelson(["trust"]);
  await keelson(["run", "go", ...flags]);
  expect(requests[3].results[0]).toContain("Page 1");

  write("keelson.config.json", '{ "fetch": false, "approvals": { "fetch_url": true } }');
  await keelson(["run", "go", ...flags]);
  expect(requests[4].tools).not.toContain("fetch_url");
});

test("a question is answered in the terminal, or left waiting and answered from a script", async () => {
  sandbox();
  const ask = (question, choices) => [toolCall("ask_user", { question, choices })];
  const { flags, requests } = await model([
    ask("Which wood?", ["Oak", "Teak"]),
    ask("Which size?", ["Small", "Large"]),
    "Done.",
  ]);
  const terminal = openTerminal(["run", "go", "--thread", "t", "--yes", ...flags]);
  onTestFinished(() => void terminal.kill());
  await terminal.sees(/Which wood\?\n┃ +1\. Oak\n┃ +2\. Teak.*Answer:$/s);
  terminal.type("2\r");
  await terminal.sees(/Which size.*Answer:$/s);
  terminal.kill();
  await terminal.exited;

  const waiting = await keelson(["resume", "t", "--yes"]);
  expect([waiting.code, waiting.stderr]).toEqual([3, expect.stringMatching(/Which size\?\n {2}1\. Small.*--answer/s)]);
  expect((await keelson(["resume", "t", "--answer", "12 m"])).stdout).toBe("Done.\n");
  expect(requests.at(-1).results).toEqual(["Teak", "12 m"]);
});
