import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { client, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import { toolCall } from "keelson/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { keelson, model, sandbox } from "../../test/sandbox.ts";
import { FROM_SOURCE } from "../../test/terminal.ts";

/** The official client, on the pipes of the real command. */
async function editor(flags: string[], cwd: string) {
  const env = { ...process.env, ...FROM_SOURCE.env };
  const child = spawn(process.execPath, [...FROM_SOURCE.args, "acp", ...flags], {
    cwd,
    env,
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [updates, asked, choices] = [[], [], []] as any[][];
  const { agent } = client({ name: "test" })
    .onNotification("session/update", ({ params }) => void updates.push(params.update))
    .onRequest("session/request_permission", ({ params }) => {
      asked.push(params);
      const optionId = choices.shift();
      return { outcome: optionId ? { outcome: "selected", optionId } : { outcome: "cancelled" } };
    })
    .connect(ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout) as never));
  const { agentCapabilities } = await agent.request("initialize", { protocolVersion: PROTOCOL_VERSION });
  expect(agentCapabilities.loadSession).toBe(true);
  const of = (kind) => updates.filter(({ sessionUpdate }) => sessionUpdate === kind);
  const said = () =>
    of("agent_message_chunk")
      .map(({ content }) => content.text)
      .join("");
  const prompt = async (sessionId, text, ...more) =>
    (await agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }, ...more] })).stopReason;
  return { agent, child, updates, asked, choices, of, said, prompt };
}

test("an editor runs a task with a plan, a diff and approvals, cancels, sends bad input, and loads the session", async () => {
  const { dir, root, read } = sandbox({ "a.txt": "one\n" });
  const execute = (command) => [toolCall("execute", { command })];
  const { flags, requests, violations } = await model([
    [toolCall("write_todos", { todos: [{ content: "Edit", status: "completed" }] })],
    [toolCall("edit_file", { file_path: "/a.txt", old_string: "one", new_string: "two" })],
    execute("echo hi"),
    execute("echo hi"),
    execute("touch no"),
    "All done.",
    { text: "Thinking about it for a good long while", fault: "stall" },
    execute("touch never"),
    [toolCall("shop__pay")],
    "Paid.",
  ]);
  const { agent, child, updates, asked, choices, of, said, prompt } = await editor(flags, root);
  const server = join(import.meta.dirname, "../../../../packages/integrations/test/asking-server.mjs");
  const mcpServers = [{ name: "shop", command: process.execPath, args: [server, "current"], env: [] }];
  const { sessionId } = await agent.request("session/new", { cwd: dir, mcpServers });

  choices.push("allow_once", "allow_always", "reject_once");
  const resource = { uri: pathToFileURL(join(dir, "a.txt")).href, text: "unsaved text" };
  expect(await prompt(sessionId, "Edit ", { type: "resource", resource })).toBe("end_turn");
  expect(JSON.stringify(requests[0].messages)).toMatch(/attached \/a\.txt.*unsaved text.*Edit @\/a\.txt/);
  expect([read("a.txt"), read("no"), said(), asked.length]).toEqual(["two\n", undefined, "All done.", 3]);
  expect(asked[0].toolCall.content).toEqual([
    { type: "diff", path: join(dir, "a.txt"), oldText: "one\n", newText: "two\n" },
  ]);
  expect(of("plan")[0].entries).toEqual([{ content: "Edit", status: "completed", priority: "medium" }]);
  const lastStatuses = () => [
    ...new Map(updates.filter((each) => each.toolCallId).map((each) => [each.toolCallId, each.status])).values(),
  ];
  expect(lastStatuses()).toEqual(["completed", "completed", "completed", "completed", "failed"]);

  const stalled = prompt(sessionId, "Think");
  await vi.waitUntil(() => said().includes("Thinking"), { timeout: 60_000 });
  await expect(prompt(sessionId, "Too soon")).rejects.toMatchObject({ code: -32600 });
  await agent.notify("session/cancel", { sessionId });
  expect([await stalled, await prompt(sessionId, "Touch"), read("never")]).toEqual([
    "cancelled",
    "cancelled",
    undefined,
  ]);

  choices.push("allow_once");
  expect([await prompt(sessionId, "Pay"), said()]).toEqual([
    "end_turn",
    expect.stringContaining("https://shop.example/pay"),
  ]);
  await prompt(sessionId, "1");
  expect([requests.at(-1).results.at(-1), violations]).toEqual([expect.stringContaining("accept"), []]);

  const stored = async () => (await keelson(["threads", "show", sessionId, "--json"])).stdout;
  const before = await stored();
  child.stdin.write("not json\n");
  const wrong = [
    ["session/prompt", { sessionId, prompt: "text" }],
    ["session/prompt", { sessionId, prompt: [] }],
    ["session/prompt", { sessionId, prompt: [{ type: "audio", data: "", mimeType: "audio/wav" }] }],
    ["session/new", { cwd: "project", mcpServers: [] }],
  ] as const;
  for (const [method, params] of wrong)
    await expect(agent.request(method as string, params)).rejects.toMatchObject({ code: -32602 });
  await expect(agent.request("session/none", {})).rejects.toMatchObject({ code: -32601 });
  await expect(prompt("none", "Hi")).rejects.toThrow(/not found/i);
  await expect(agent.request("session/load", { sessionId: "none", cwd: dir, mcpServers: [] })).rejects.toThrow(
    /not found/i,
  );
  expect(await stored()).toBe(before);
  child.stdin.end();
  expect((await once(child, "exit"))[0]).toBe(0);

  const again = await editor((await model(["Still here."])).flags, root);
  await again.agent.request("session/load", { sessionId, cwd: dir, mcpServers: [] });
  expect(again.of("user_message_chunk").map(({ content }) => content.text.trim())).toEqual([
    "Edit @/a.txt",
    "Think",
    "Touch",
    "Pay",
  ]);
  expect([again.of("tool_call").length, again.of("plan").length]).toEqual([7, 1]);
  expect([await again.prompt(sessionId, "Hello?"), again.said()]).toEqual(["end_turn", "All done.Paid.Still here."]);
}, 240_000);

test("--continue chooses the first session's thread, the editor is told what is left out, and --json is refused", async () => {
  const { dir } = sandbox({ "keelson.config.json": '{ "approvals": false }' });
  const { flags, requests } = await model(["One.", "Two."]);
  await keelson(["run", "first", "--thread", "earlier", ...flags]);
  const { agent, said, prompt } = await editor([...flags, "--continue"], dir);
  const open = async () => (await agent.request("session/new", { cwd: dir, mcpServers: [] })).sessionId;
  expect([await open(), await open()]).toEqual(["earlier", expect.not.stringMatching("earlier")]);
  await prompt("earlier", "second");
  expect([requests[1].task, said()]).toEqual([
    "first",
    expect.stringMatching(/thread earlier.*keelson trust.*Two\.$/s),
  ]);
  expect(await keelson(["acp", "--json"])).toMatchObject({ code: 2, stderr: expect.stringContaining("JSON already") });
}, 240_000);
