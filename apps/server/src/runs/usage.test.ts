import { AIMessage } from "@langchain/core/messages";
import { budgetMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { gate, say, serve, texts } from "../../test/kit.ts";

/** Each reply costs 100 tokens. The message "hold" leads to a call that waits, and anything else to an answer. */
async function paying(options = {}) {
  const held = gate();
  const usage_metadata = { input_tokens: 90, output_tokens: 10, total_tokens: 100 };
  const model = scriptedModel(({ messages }) => {
    const name = { hold: "hold", ask: "ls" }[messages.findLast(({ type }) => type === "human").text];
    const isAsked = name === "ls" && messages.at(-1).type === "tool";
    return new AIMessage({
      content: "ok",
      tool_calls: name ? [toolCall(isAsked ? "hold" : name)] : [],
      usage_metadata,
    });
  });
  const { client, thread, json } = await serve({ model, tools: [held.tool], ...options });
  const id = await thread();
  const rollBack = async (body: object) => {
    const entered = held.state.entered;
    const { run_id } = await client.runs.create(id, "agent", body);
    await held.reached(entered + 1);
    await client.runs.cancel(id, run_id, true, "rollback");
  };
  const values = async (): Promise<any> => (await client.threads.getState(id)).values;
  const run = (text: string): Promise<any> => client.runs.wait(id, "agent", { input: say(text) });
  return { id, json, rollBack, values, run };
}

test("the tokens of rolled-back runs stay in usage, and count toward the budget", async () => {
  const { id, json, rollBack, values, run } = await paying({
    middleware: [budgetMiddleware({ threadLimit: { tokens: 300 } })],
  });
  await rollBack({ input: say("hold") });
  expect(await values()).toMatchObject({ messages: [], usage: { totalTokens: 100 } });
  await run("hi");
  await rollBack({ input: say("hold") });
  expect([texts(await values()), (await values()).usage.totalTokens]).toEqual([["hi", "ok"], 300]);
  const { stopReason, usage } = await run("again");
  expect([stopReason, usage.totalTokens]).toEqual([expect.any(String), 300]);
  expect((await json("GET", `/threads/${id}`)).summary).toMatchObject({ status: "idle", stop_reason: stopReason });
});

test("they stay when the thread goes back to an approval, which still waits", async () => {
  const { id, json, rollBack, values, run } = await paying({ interruptOn: { ls: true } });
  await run("ask");
  const waiting = await json("GET", `/threads/${id}/approvals`);
  await rollBack({ command: { resume: { decisions: [{ type: "approve" }] } } });
  expect([await json("GET", `/threads/${id}/approvals`), (await values()).usage.totalTokens]).toEqual([waiting, 200]);
  expect((await run("hi")).usage.totalTokens).toBe(300);
});

test("they stay after a rewind too", async () => {
  const { id, json, values, run } = await paying();
  await run("one");
  await run("two");
  for (const left of [["one", "ok"], []]) {
    await json("POST", `/threads/${id}/rewind`, {});
    expect([texts(await values()), (await values()).usage.totalTokens]).toEqual([left, 200]);
  }
});
