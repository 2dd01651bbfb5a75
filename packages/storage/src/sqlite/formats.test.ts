import { readFileSync, statSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { createMiddleware } from "keelson";
import { replay } from "keelson/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { RunTable } from "../../../../apps/server/src/records/run-table.ts";
import { said, steerable } from "../../../engine/test/steering-suite.ts";
import { approve, mailPlanner, obedientAgent, on, plain, say, stateOf, TODOS, texts } from "../../test/agents.ts";
import { deepagentsFile } from "../../test/deepagents-file.ts";
import { paintingServer, TYPED, typedAgent } from "../../test/format-two.ts";
import { newFile, open } from "../../test/places.ts";

const fixture = (name) => gunzipSync(readFileSync(new URL(`../../fixtures/${name}.gz`, import.meta.url)));

function openFixture(format) {
  const path = newFile();
  writeFileSync(path, fixture(`format-${format}.sqlite`));
  return open(path);
}

describe.each([1, 2])("a file of format %i", (format) => {
  it.each(["whole", "pruned"])("goes on from the approval that waits in a subagent of its %s thread", async (id) => {
    const checkpointer = await openFixture(format);
    expect(await checkpointer.threads.get(id)).toMatchObject({
      title: "plan, write notes 900",
      status: "waiting",
      owner: "ann",
      metadata: { project: "party" },
    });
    expect((await checkpointer.store.get(["users", "ann"], "likes")).value).toEqual({ drink: "tea" });

    const { agent, log } = obedientAgent(checkpointer);
    const state = await agent.invoke(approve(), on(id));
    expect(log).toEqual(["send Ann"]);
    expect(state.messages.map(({ type }) => type).join(" ")).toBe("human ai tool ai tool ai human ai tool ai");
    expect(state.todos).toEqual(TODOS);
    expect([state.files["/notes"].content.length, state.files["/draft"].content]).toEqual([900, "draft"]);

    let sent = "";
    const spy = createMiddleware({
      name: "Spy",
      wrapModelCall(request, handler) {
        sent = texts(request).join("\n");
        return handler(request);
      },
    });
    await obedientAgent(checkpointer, { middleware: [spy] }).agent.invoke(say("hello"), on(id));
    expect(sent).toContain("Earlier, orders were carried out.");
  });

  it("goes on with a plan that waits between its steps", async () => {
    const { agent, ran } = mailPlanner(await openFixture(format));
    expect((await stateOf(agent, "planned")).plan.steps[0]).toMatchObject({ id: "a", status: "completed" });
    const { plan } = await agent.invoke(approve(), on("planned"));
    expect(plan.steps.map(({ status }) => status)).toEqual(["completed", "completed"]);
    expect(ran).toEqual(["send"]);
  });
});

describe("what came with format 2", () => {
  it("gives back every kind of mark, from a file, a pruned thread and an export", async () => {
    const checkpointer = await openFixture(2);
    await checkpointer.threads.fork("typed", { id: "short" });
    await checkpointer.threads.prune({ id: "short" });
    await checkpointer.threads.import(JSON.parse(fixture("exports-2.json")).typed, { id: "imported" });
    for (const id of ["typed", "short", "imported"]) {
      const { data, messages } = (await typedAgent(checkpointer).getState(on(id))).values;
      expect([data, messages[2].artifact]).toStrictEqual([TYPED, TYPED]);
    }
  });

  it("reads the record of its requests, and replays a reply whose first part was withheld", async () => {
    const agent = typedAgent(await openFixture(2));
    const { requests } = await agent.getRequests(on("typed"));
    expect(requests.map(({ messages }) => messages.at(-1).role)).toEqual(["user", "tool", "user"]);
    // Later releases may word their prompts otherwise.
    const replayed = await replay(agent, "typed", { ignore: ["system", "tools", "settings", /.+/gs] });
    expect(texts(replayed.state)).toEqual(["go", "", "ok", "[REDACTED_EMAIL]"]);
  });

  it("knows steering that was stored under another id, when it is sent again", async () => {
    const checkpointer = await openFixture(2);
    // Without the inbox's rows, only the message can tell.
    await checkpointer.sql.write(["DELETE FROM keelson_inbox"]);
    const { agent } = obedientAgent(checkpointer);
    await agent.steer("Be brief.", on("renamed"), { id: "taken" });
    expect(said(await agent.invoke(say("third"), on("renamed")))).toEqual(["first", "Be brief.", "second", "third"]);
  });

  it("serves its runs, and goes on from a call that waits for a front end", async () => {
    const checkpointer = await openFixture(2);
    expect(await checkpointer.threads.get("served")).toMatchObject({ stopReason: "filtered" });
    const { ask, tell, close } = await paintingServer(checkpointer);
    onTestFinished(close);

    const runs = JSON.parse(await ask("/threads/served/runs"));
    expect(runs.map(({ stop_reason }) => stop_reason)).toEqual(["filtered", undefined, undefined]);
    const table = new RunTable(checkpointer.sql);
    const hasForked = async ({ run_id }) => table.hasForked(await table.get(run_id));
    expect(await Promise.all(runs.map(hasForked))).toEqual([true, false, false]);

    await tell("second", { role: "tool", toolCallId: "call", content: "Painted." });
    expect(texts(await checkpointer.threads.read("painting"))).toEqual(["paint", "", "Painted.", "re: Painted."]);
  });
});

describe("a file of the stock SqliteSaver", () => {
  it("goes on with the messages, todos and files that deepagents left", async () => {
    const path = await deepagentsFile();
    const checkpointer = await open(path);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect((await checkpointer.threads.list()).threads).toMatchObject([
      { id: "old", title: "Take notes", status: "idle", todos: { completed: 1, total: 2 } },
    ]);
    const state = plain(await obedientAgent(checkpointer).agent.invoke(say("write new"), on("old")));
    expect(state.messages.map(({ type }) => type).join(" ")).toBe("human ai tool tool ai human ai tool ai");
    expect(state).toMatchObject({
      todos: TODOS,
      files: { "/notes.md": { content: "one\ntwo\0" }, "/new": { content: "new" } },
    });

    const reload = async () => plain((await obedientAgent(await open(path)).agent.getState(on("old"))).values);
    expect(await reload()).toEqual(state);
    await checkpointer.threads.prune();
    expect(await reload()).toEqual(state);
  });

  it("goes on from an approval that Keelson left there, and is then refused by the stock saver", async () => {
    const path = newFile();
    const stock = SqliteSaver.fromConnString(path);
    await obedientAgent(stock).agent.invoke(say("plan, write a, delegate work first; send Ann"), on("t"));
    const checkpointer = await open(path);
    await checkpointer.threads.prune();
    const { agent, log } = obedientAgent(checkpointer);
    expect(await agent.invoke(approve(), on("t"))).toMatchObject({ todos: TODOS, files: { "/a": { content: "a.." } } });
    expect(log).toEqual(["send Ann"]);
    await expect(stock.getTuple(on("t"))).rejects.toThrow("keelson");
    stock.db.close();
  });
});

it("delivers the steering that waits in a file adopted from SqliteSaver", async () => {
  const path = newFile();
  const stock = SqliteSaver.fromConnString(path);
  await steerable(stock).invoke(say("go"), on("t"));
  await steerable(stock).steer("left", on("t"));
  stock.db.close();
  const agent = steerable(await open(path));
  await agent.checkpointer.threads.prune();
  await agent.invoke(say("more"), on("t"));
  expect(said(await agent.invoke(say("end"), on("t")))).toEqual(["go", "left", "more", "end"]);
});
