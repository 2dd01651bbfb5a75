import { AIMessage } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import fc from "fast-check";
import { type AgentEvent, createDeepAgent, createPlanAgent, createTool } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod/v4";
import { answeredElsewhere, toAnswers } from "./approvals.ts";
import { fileSize, reveal } from "./format.ts";
import { applyEvents, mergeEntries, NOTHING_LIVE, ROOT, stillWaiting } from "./live.ts";
import { stepCall, withLivePlan } from "./revisions.ts";
import { toEntries } from "./transcript.ts";

const config = { configurable: { thread_id: "t" } };
const gist = (entries) => entries.map((each) => (each.kind === "call" ? each.id : `${each.kind}: ${each.text}`));
const rootOf = (events) => applyEvents(NOTHING_LIVE, events).lanes.get(ROOT)?.entries;
const at = (body) => ({ agent: [], at: 0, ...body });

async function record(agent) {
  const events: AgentEvent[] = [];
  for await (const event of agent.events({ messages: "Go" }, config)) events.push(event);
  const states = [];
  for await (const { values } of agent.getStateHistory(config)) if (values.messages?.length) states.unshift(values);
  return { events, states };
}

describe("a conversation", () => {
  test("has each row once and in order, whenever its state was read and however far the replay has come", async () => {
    const say = (content, ...tool_calls) => new AIMessage({ content, tool_calls });
    const model = scriptedModel([
      say("Let me look.", toolCall("ls", {}, "a"), toolCall("glob", { pattern: "*" }, "b")),
      say("Let me look.", toolCall("write_file", { file_path: "/x", content: "x" }, "c")),
      say("Let me look. All done."),
    ]);
    const { events, states } = await record(createDeepAgent({ model, checkpointer: new MemorySaver() }));
    const whole = gist(toEntries(states.at(-1)));
    expect(whole).toHaveLength(7);

    for (const state of states) {
      expect(gist(mergeEntries(toEntries(state), rootOf(events)))).toEqual(whole);
      for (let seen = 0; seen < events.length; seen++) {
        const shown = gist(mergeEntries(toEntries(state), rootOf(events.slice(0, seen))));
        expect(shown.map((row, index) => whole[index]?.startsWith(row))).not.toContain(false);
      }
    }

    const inBatches = fc.property(fc.uniqueArray(fc.nat(events.length)), (cuts) => {
      const ends = [...cuts.toSorted((a, b) => a - b), events.length];
      const batches = ends.map((end, index) => events.slice(ends[index - 1] ?? 0, end));
      expect(batches.reduce(applyEvents, NOTHING_LIVE)).toEqual(applyEvents(NOTHING_LIVE, events));
    });
    fc.assert(inBatches, { seed: 1 });
  });

  test("drops the text of an attempt that is retried, and only that", () => {
    const events = [
      { type: "text", text: "Kept." },
      { type: "usage", contextTokens: 1 },
      { type: "reasoning", text: "Hm" },
      { type: "text", text: "Lost" },
      { type: "retry", attempt: 2, reason: "429" },
      { type: "text", text: "Again" },
    ];
    expect(gist(rootOf(events.map(at)))).toEqual(["answer: Kept.", "answer: Again"]);
  });

  test("shows steering once: before the question that it waited for, or as a row once it is read", () => {
    const steer = { id: "s", type: "human", content: "Early", additional_kwargs: { lc_source: "steer" } };
    const stored = toEntries({ messages: [steer, { id: "u", type: "human", content: "Go" }] });
    const merged = mergeEntries(stored, rootOf(["Early", "Same"].map((text) => at({ type: "steer", text }))));
    expect(gist(merged)).toEqual(["steer: Early", "user: Go", "steer: Same"]);
    const waiting = ["a", "b"].map((id) => ({ id, text: "Same" }));
    expect(stillWaiting(waiting, merged.slice(stored.length))).toEqual([waiting[1]]);
  });

  test("keeps stopped text in its place, and apart from the next try", () => {
    const partials = [{ id: "run", text: "Once upon", after: "u" }];
    const stored = toEntries({ messages: [{ id: "u", type: "human", content: "Go" }] }, { partials });
    expect(gist(mergeEntries(stored, rootOf([at({ type: "text", text: "Once" })])))).toEqual([
      "user: Go",
      "answer: Once upon",
      "answer: Once",
    ]);
  });

  test("keeps a subagent's todos and context apart from the agent's", () => {
    const inside = { agent: ["researcher"], parentCallId: "t1" };
    const live = applyEvents(NOTHING_LIVE, [
      at({ type: "todos", todos: [{ content: "Read", status: "pending" }], ...inside }),
      at({ type: "usage", usage: { totalTokens: 9 }, contextTokens: 9, ...inside }),
    ]);
    expect(live.lanes.get(ROOT)).toBeUndefined();
    expect(live.subagents.get("t1").todos).toHaveLength(1);
    expect([live.usage.totalTokens, live.contextTokens]).toEqual([9, undefined]);
  });
});

test("a replan keeps the plan before it, and a step has the id of the call that ran it", async () => {
  const run = ({ ok }) => (ok ? "Booked" : Promise.reject(new Error("Sold out")));
  const book = createTool({ name: "book", description: "Books", schema: z.object({ ok: z.boolean() }), run });
  const plan = (ok, id) => [
    toolCall(
      "submit_plan",
      { steps: [{ id: 1, description: "Book", tool: "book", args: { ok }, max_retries: 0 }] },
      id,
    ),
  ];
  const model = scriptedModel([plan(false, "p1"), plan(true, "p2"), "Done."]);
  const { events } = await record(createPlanAgent({ model, tools: [book], checkpointer: new MemorySaver() }));
  const live = applyEvents(NOTHING_LIVE, events);
  const revisions = events.reduce((all, { plan }) => withLivePlan(all, plan), []);

  const calls = revisions.map(({ callId, steps }) => stepCall(callId, steps[0]));
  expect(calls.map(({ result }) => [result.status, result.text])).toEqual([
    ["error", "Sold out"],
    ["success", "Booked"],
  ]);
  expect(calls.map(({ id }) => id)).toEqual(["p1", "p2"].map((id) => live.lanes.get(id).entries[0].id));
});

describe("approvals", () => {
  test("an interrupt is answered only when all of its calls are decided, in the form that it asks for", () => {
    const pauses = [
      { key: "i", approvals: [{ id: "a" }, { id: "b" }] },
      { key: "j", approvals: [{ id: "a" }], per_call: true },
    ];
    const [yes, no] = [{ type: "approve" }, { type: "reject" }];
    expect(toAnswers(pauses, { "i/b": no, "j/a": yes })).toEqual({ j: yes });
    expect(toAnswers(pauses, { "i/b": no, "i/a": yes })).toEqual({ i: { decisions: [yes, no] } });
  });

  test("a card that goes is explained, unless this tab answered it", () => {
    const shown = [{ id: "i", key: "k", approvals: [{ id: "a", name: "pay" }] }];
    const told = (now) => answeredElsewhere(shown, { pauses: [], answered: [], values: {}, ...now }, "me");
    const by = (sent_by) => ({
      answered: [{ interrupt_id: "i", sent_by, decisions: [{ call_id: "a", type: "reject" }] }],
    });
    expect([told({ pauses: shown }), told(by("me"))]).toEqual([[], []]);
    expect(told(by("you"))).toEqual(["This was answered elsewhere: pay was rejected."]);
    expect(told({ values: { messages: [{ tool_call_id: "a" }] } })).toEqual([
      "This was answered or cancelled elsewhere: pay ran.",
    ]);
  });

  test("characters that hide or reorder a command are spelled out", () => {
    expect(reveal("ls\u202e\r\n\t文")).toBe("ls\\u{202e}\\u{d}\n\t文");
  });
});

test("file sizes", () => {
  expect([999, 1500, 2e6, 3e9].map(fileSize)).toEqual(["999 B", "1.5 KB", "2 MB", "3 GB"]);
});
