import { HumanMessage } from "@langchain/core/messages";
import { Overwrite } from "@langchain/langgraph";
import fc from "fast-check";
import { createDeepAgent } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { decide, latch, spyTool, thread } from "./kit.ts";

export const said = ({ messages }) => messages.filter(({ type }) => type === "human").map(({ text }) => text);
export const waiting = async (agent, id = "t") => (await agent.pendingSteering(thread(id))).map(({ text }) => text);

/** An agent that calls `work` for the message "work", and a gated tool for "send". `think` runs in each model call. */
export function steerable(checkpointer, { work = async () => {}, think = async (_last) => {}, ...options } = {}) {
  const model = scriptedModel(async ({ messages }) => {
    const { text } = messages.at(-1);
    await think(text);
    return ["work", "send"].includes(text) ? [toolCall(text)] : "ok";
  });
  const tools = [spyTool("work", () => work().then(() => "worked")), spyTool("send")];
  return createDeepAgent({ model, tools, checkpointer, interruptOn: { send: true }, ...options });
}

/** What holds of the inbox with every checkpointer. */
export function steeringSuite(newSaver) {
  const say = (agent, messages, config = {}) => agent.invoke({ messages }, thread("t", config));

  test("steering and messages arrive once, in the order of their calls, without what was withdrawn", async () => {
    const checkpointer = await newSaver();
    const acts = fc.constantFrom("steer", "steer together", "message", "work", "pause", "stop", "withdraw", "edit");
    let threads = 0;
    const property = fc.asyncProperty(fc.array(acts, { minLength: 3, maxLength: 8 }), async (plan) => {
      const config = thread(`t${threads++}`);
      const sent = [];
      const next = (text = `m${sent.length}`) => sent[sent.push(text) - 1];
      let stop;
      const work = () => agent.steer(next(), config).then(() => stop?.abort());
      const agent = steerable(checkpointer, { work });
      await agent.invoke({ messages: next() }, config);
      for (const act of plan) {
        stop = act === "stop" ? new AbortController() : undefined;
        if (act === "steer") await agent.steer(next(), config);
        else if (act === "steer together") await Promise.all([1, 2, 3].map(() => agent.steer(next(), config)));
        else if (act === "edit") await agent.updateState(config, { files: { "/a": "a" } }, "model_request");
        else if (act === "withdraw") {
          const [first] = await agent.pendingSteering(config);
          if (first && (await agent.withdrawSteering(first.id, config))) sent[sent.indexOf(first.text)] = undefined;
        } else {
          const messages = next({ work: "work", stop: "work", pause: "send" }[act]);
          await agent
            .invoke({ messages }, { ...config, signal: stop?.signal })
            .catch((error) => stop ?? Promise.reject(error));
        }
      }
      expect(said(await agent.invoke({ messages: next() }, config))).toEqual(sent.filter(Boolean));
      expect(await agent.pendingSteering(config)).toEqual([]);
    });
    await fc.assert(property, { seed: 13, numRuns: 12 });
  });

  test("steering that follows a message is read after it, even before the thread exists", async () => {
    const agent = steerable(await newSaver());
    for (const text of ["first", "second"])
      await Promise.all([say(agent, text), agent.steer(`after ${text}`, thread())]);
    expect(said(await say(agent, "end"))).toEqual(["first", "after first", "second", "after second", "end"]);
    await expect(agent.steer("lost", thread("none"))).rejects.toMatchObject({ code: "THREAD_NOT_FOUND" });
    expect(await waiting(agent, "none")).toEqual([]);
  });

  test.each(["between runs", "during a run"])("steering %s replaces no message that has its id", async (when) => {
    const steer = async () => {
      for (const [id, text] of [
        ["asked", "left"],
        ["asked", "left"],
        ["answered", "right"],
        ["same", "again"],
        ["next", "on"],
      ])
        await agent.steer(text, thread(), { id });
    };
    const agent = steerable(await newSaver(), { work: async () => when === "during a run" && steer() });
    const message = (type, id, content) => ({ type, id, content });
    await say(agent, [
      message("human", "asked", "first"),
      message("ai", "answered", "yes"),
      message("human", "same", "again"),
    ]);
    if (when === "between runs") await steer();
    await say(agent, [message("human", "next", "work")]);
    const state = await say(agent, "end");
    const middle = when === "between runs" ? ["left", "right", "on", "work"] : ["work", "left", "right", "on"];
    expect(said(state)).toEqual(["first", "again", ...middle, "end"]);
    expect([state.messages[1].text, await waiting(agent)]).toEqual(["yes", []]);
  });

  test("a message cannot be withdrawn while the model reads it, and can once that request is cut off", async () => {
    const [reading, stop] = [latch(), new AbortController()];
    const think = (text) => text === "left" && new Promise(() => reading.open());
    const agent = steerable(await newSaver(), { think, work: () => agent.steer("left", thread()) });
    const running = say(agent, "work", { signal: stop.signal }).catch(() => {});
    await reading.opened;
    const [{ id }] = await agent.pendingSteering(thread());
    expect(await agent.withdrawSteering(id, thread())).toBe(false);
    stop.abort();
    await running;
    expect([await agent.withdrawSteering(id, thread()), await agent.withdrawSteering(id, thread())]).toEqual([
      true,
      false,
    ]);
    expect(said(await agent.invoke(null, thread()))).toEqual(["work"]);
  });

  test("waiting steering outlasts an input that replaces the transcript, and is announced", async () => {
    const [agent, heard] = [steerable(await newSaver()), []];
    await say(agent, "old");
    await agent.steer("left", thread());
    const onEvent = ({ type, text }) => type === "steer" && heard.push(text);
    expect([said(await say(agent, new Overwrite(["new"]), { onEvent })), heard]).toEqual([["left", "new"], ["left"]]);
  });

  test.each(["async", "exit"])("with durability %s a message arrives once", async (durability) => {
    const agent = steerable(await newSaver(), { work: () => agent.steer("left", thread()) });
    await say(agent, "work", { durability });
    await agent.steer("right", thread());
    await say(agent, "more", { durability });
    expect([said(await say(agent, "end", { durability })), await waiting(agent)]).toEqual([
      ["work", "left", "right", "more", "end"],
      [],
    ]);
  });

  test("steering that waits in format 1, as writes on the latest checkpoint, comes first and can be withdrawn", async () => {
    const agent = steerable(await newSaver());
    await say(agent, "send");
    const { config } = await agent.checkpointer.getTuple(thread());
    for (const [id, sent_at] of [
      ["b", 2],
      ["a", 1],
      ["c", 3],
    ]) {
      const message = new HumanMessage({
        id,
        content: `old ${id}`,
        additional_kwargs: { lc_source: "steer", sent_at },
      });
      await agent.checkpointer.putWrites(config, [["keelson:inbox", message]], `inbox:${id}`);
    }
    await agent.steer("new", thread());
    expect(await agent.withdrawSteering("c", thread())).toBe(true);
    await agent.invoke(decide({ type: "approve" }), thread());
    expect(said(await say(agent, "end"))).toEqual(["send", "old a", "old b", "new", "end"]);
  });

  test.each([1, 2, 3])(
    "whichever write of a new message fails, the old turn is open or the message is there: %i",
    async (nth) => {
      const agent = steerable(await newSaver());
      await say(agent, "send");
      await agent.steer("left", thread());
      const { checkpointer } = agent;
      const put = checkpointer.put.bind(checkpointer);
      let puts = 0;
      checkpointer.put = (...args) => (++puts === nth ? Promise.reject(new Error("Disk full.")) : put(...args));
      await expect(say(agent, "new")).rejects.toThrow("Disk full.");
      expect(await agent.pendingApprovals(thread())).toHaveLength(nth === 1 ? 1 : 0);
      const result = await agent.invoke(nth === 1 ? decide({ type: "approve" }) : null, thread());
      expect(said(result)).toEqual(nth === 1 ? ["send", "left"] : ["send", "left", "new"]);
      expect(result.messages[2].status).toBe(nth === 1 ? "success" : "error");
    },
  );
}
