// The real model's recorded replies, given to a served agent, as a front end sees them.
import { readFileSync } from "node:fs";
import { AIMessage } from "@langchain/core/messages";
import { createDeepAgent, createPlanAgent, createTool } from "keelson";
import { scriptedModel } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { serve, until } from "../../server/test/kit.ts";

function repliesOf(name) {
  const { episodes } = JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
  return episodes.flatMap(({ requests }) => requests.map(({ reply }) => reply));
}

const saying = (replies) =>
  scriptedModel(replies.map(({ calls, ...reply }) => new AIMessage({ ...reply, id: undefined, tool_calls: calls })));
const weather = (run) =>
  createTool({ name: "weather", description: "Weather", schema: z.object({ city: z.string() }), run });

async function served(agent) {
  const { json, send, thread } = await serve({}, { agents: { agent } });
  const path = `/threads/${await thread()}`;
  const post = (rest, body) => json("POST", `${path}/${rest}`, body);
  const settled = () => until(() => json("GET", `${path}/view`).then((view) => view.status !== "busy" && view));
  const decide = ({ pauses: [{ key }] }, decision) =>
    post("answers", { answers: { [key]: { decisions: [decision] } } }).then(settled);
  return { post, settled, decide, stop: (runId) => send("POST", `${path}/runs/${runId}/cancel?wait=1`) };
}

test("an edit waits with its diff, and runs once it is approved", async () => {
  const replies = repliesOf("editing");
  const { post, settled, decide } = await served(
    createDeepAgent({ model: saying(replies), interruptOn: { edit_file: true } }),
  );
  await post("runs", { input: { messages: "Greet", files: { "/notes.md": "Dear Ada,\nTODO\n" } } });
  const view = await settled();
  const { lines } = await post("files/preview", view.pauses[0].approvals[0]);
  expect(lines).toEqual([" Dear Ada,", "-TODO", `+${replies[1].calls[0].args.new_string}`]);
  expect((await decide(view, { type: "approve" })).values.messages.at(-2)).toMatchObject({
    name: "edit_file",
    status: "success",
  });
});

test("a plan that was edited, failed and was made again has both revisions as they ran", async () => {
  const [plan, answer] = repliesOf("plan");
  const tools = [weather(({ city }) => (city === "Atlantis" ? Promise.reject(new Error("Sunk")) : "Mild"))];
  const { post, settled, decide } = await served(
    createPlanAgent({ model: saying([plan, plan, answer]), tools, requireApproval: true }),
  );
  await post("messages", { id: "m", text: "Plan" });
  const steps = [{ id: "mine", description: "Mine", tool: "weather", args: { city: "Atlantis" }, max_retries: 0 }];
  const revised = await decide(await settled(), {
    type: "edit",
    editedAction: { name: "submit_plan", args: { steps } },
  });
  const { revisions } = await decide(revised, { type: "approve" });
  expect(revisions.map((each) => each.steps.map(({ id, result, error }) => `${id}: ${result ?? error}`))).toEqual([
    ["mine: Sunk"],
    ["first: Mild", "second: Mild"],
  ]);
});

test("a stop inside a subagent loses none of the tokens that the model's server reported", async () => {
  const [task, call, , answer] = repliesOf("delegation");
  let isCalled = false;
  const hang = () => new Promise(() => (isCalled = true));
  const subagents = [{ name: "scout", description: "Finds" }];
  const { post, settled, stop } = await served(
    createDeepAgent({ model: saying([task, call, answer]), tools: [weather(hang)], subagents }),
  );
  const { run_id } = await post("messages", { id: "a", text: "Ask" });
  await until(() => isCalled);
  await stop(run_id);
  await post("messages", { id: "b", text: "Never mind" });
  const reported = [task, call, answer].reduce((sum, { usage_metadata }) => sum + usage_metadata.total_tokens, 0);
  expect((await settled()).values.usage.totalTokens).toBe(reported);
});
