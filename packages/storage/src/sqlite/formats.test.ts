import { readFileSync, statSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { createMiddleware } from "keelson";
import { describe, expect, it } from "vitest";
import { said, steerable } from "../../../engine/test/steering-suite.ts";
import { approve, mailPlanner, obedientAgent, on, plain, say, stateOf, TODOS, texts } from "../../test/agents.ts";
import { deepagentsFile } from "../../test/deepagents-file.ts";
import { newFile, open } from "../../test/places.ts";

describe.each([1, 2])("a file of format %i", (format) => {
  function openFixture() {
    const path = newFile();
    writeFileSync(
      path,
      gunzipSync(readFileSync(new URL(`../../fixtures/format-${format}.sqlite.gz`, import.meta.url))),
    );
    return open(path);
  }

  it.each(["whole", "pruned"])("goes on from the approval that waits in a subagent of its %s thread", async (id) => {
    const checkpointer = await openFixture();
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
    const { agent, ran } = mailPlanner(await openFixture());
    expect((await stateOf(agent, "planned")).plan.steps[0]).toMatchObject({ id: "a", status: "completed" });
    const { plan } = await agent.invoke(approve(), on("planned"));
    expect(plan.steps.map(({ status }) => status)).toEqual(["completed", "completed"]);
    expect(ran).toEqual(["send"]);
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
