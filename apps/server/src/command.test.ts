import { join } from "node:path";
import { expect, test } from "vitest";
import { LEDGER_AGENT, startCommand } from "../test/command.ts";
import { clientOf, say, tempFolder, texts, until } from "../test/kit.ts";
import { ledgerOf } from "../test/ledger.ts";

const SERVE = ["serve", "--port", "0", "--model", "offline"];

test("keelson serve: accepted runs survive SIGKILL, no effect repeats, and SIGTERM drains", async () => {
  const folder = tempFolder();
  const args = [...SERVE, "--agent", LEDGER_AGENT, "--db", join(folder, "threads.db")];
  const env = { KEELSON_API_KEY: "a-key-for-the-test", WITH_OWNERS: "1" };
  const credentials = { apiKey: env.KEELSON_API_KEY, defaultHeaders: { "x-user": "ann" } };
  const first = startCommand(folder, args, env);
  const before = clientOf(await first.ready(), credentials);
  await before.runs.create("t", "agent", { input: say("one!"), ifNotExists: "create" });
  const queued = await before.runs.create("t", "agent", { input: say("two") });
  await until(() => ledgerOf(folder).some(({ paid }) => paid));
  await first.stop("SIGKILL");

  const second = startCommand(folder, args, env);
  const url = await second.ready();
  const after = clientOf(url, credentials);
  await expect(clientOf(url).threads.count()).rejects.toMatchObject({ status: 401 });
  const said = texts(await after.runs.join("t", queued.run_id));
  expect(said).toEqual([
    "one!",
    "",
    expect.stringContaining("unknown"),
    "Settled one!",
    "two",
    "",
    "paid",
    "Settled two",
  ]);

  const last = await after.runs.create("t", "agent", { input: say("three") });
  await until(() => ledgerOf(folder).some(({ paid }) => paid === "three"));
  expect(await second.stop("SIGTERM")).toBe(0);
  expect(second.logs()).toContainEqual(
    expect.objectContaining({ event: "run", run_id: last.run_id, owner: "ann", status: "success" }),
  );
  expect(ledgerOf(folder).flatMap(({ paid }) => paid ?? [])).toEqual(["one!", "two", "three"]);
  expect(second.output.stderr).not.toContain(env.KEELSON_API_KEY);
});

test("keelson studio serves the built-in agent, and prints where", async () => {
  const studio = startCommand(tempFolder(), ["studio", "--no-open", "--port", "0", "--model", "offline"]);
  const url = await studio.ready();
  expect(await (await fetch(`${url}/info`)).json()).toMatchObject({
    assistants: [{ assistant_id: "agent", model: "offline" }],
  });
  expect(await studio.stop("SIGINT")).toBe(0);
  expect(studio.output).toEqual({ stdout: expect.stringContaining(`${url}/studio/`), stderr: "" });
});

test.for([
  [[...SERVE, "--host", "0.0.0.0"], "Set KEELSON_API_KEY"],
  [["worker"], "--redis"],
] as const)("keelson %j is refused", async ([args, advice]) => {
  const command = startCommand(tempFolder(), [...args]);
  expect([await command.exited, command.output.stderr]).toEqual([2, expect.stringContaining(advice)]);
});
