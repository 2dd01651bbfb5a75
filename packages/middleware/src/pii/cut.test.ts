import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { AIMessage } from "@langchain/core/messages";
import fc from "fast-check";
import { LocalShellBackend, piiMiddleware, toolRetryMiddleware } from "keelson";
import { replay, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../../common/test/temp-folder.ts";
import { setUp, spyTool, thread } from "../../../engine/test/kit.ts";

const cutOff = (content) => new AIMessage({ content, response_metadata: { finish_reason: "length" } });
const TEXT = "Write to zoq.vex@qzx.example or pay by 4111 1111 1111 1111 today, says EMP-987654.";
const CLEAN = "Write to [REDACTED_EMAIL] or pay by [REDACTED_CREDIT_CARD] today, says [REDACTED_STAFF].";
const PIECE = /zoq|vex|qzx|1111 |EMP-9|987654/;
const guards = (maxLength) => [
  piiMiddleware(["email", "credit_card"]),
  piiMiddleware("staff", { detector: /EMP-\d{6}/, maxLength }),
];

/** Runs, and gives all that left the model call: events, callbacks, the record and the thread. */
async function watch(script, middleware, options) {
  const { agent, run, requests } = setUp(script, { middleware, ...options });
  const [events, traced] = [[], []];
  const note = (...heard) => traced.push(heard);
  const callbacks = [
    { handleChatModelStart: (_, sent) => note(sent), handleLLMEnd: (end) => note(end), awaitHandlers: true },
  ];
  const state = await run("go", { onEvent: (event) => events.push(event), callbacks });
  const shown = events.reduce(
    (text, event) => (event.type === "retry" ? "" : event.type === "text" ? text + event.text : text),
    "",
  );
  const all = JSON.stringify([events, traced, await agent.getRequests(thread()), state]);
  return { agent, state, answer: state.messages.at(-1).text, shown, all, requests };
}

describe("a reply that the output limit cuts", () => {
  test("shows no piece of a value, wherever the cuts fall", async () => {
    const cuts = fc.uniqueArray(fc.integer({ min: 1, max: TEXT.length - 1 }), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(
      cuts,
      fc.constantFrom(10, undefined),
      fc.boolean(),
      async (at, maxLength, inBlocks) => {
        const parts = [0, ...at.sort((a, b) => a - b)].map((from, nth) => TEXT.slice(from, at[nth]));
        fc.pre(parts.every((part) => part.trim()));
        const contents = parts.map((text) => (inBlocks ? [{ type: "text", text }] : text));
        const script = [...contents.slice(0, -1).map(cutOff), new AIMessage({ content: contents.at(-1) })];
        const { answer, shown, all } = await watch(script, guards(maxLength));
        expect([answer, shown]).toEqual([CLEAN, CLEAN]);
        expect(all).not.toMatch(PIECE);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 25 });
  });

  test("goes back to the model up to its last character", async () => {
    const { requests } = await watch([cutOff("Write to zoq.v"), "ex@qzx.example"], guards(10));
    expect(requests[1].messages.at(-2).text).toBe("Write to zoq.v");
  });

  test("is said once if the model begins again", async () => {
    const start = `${"Here is a long opening. ".repeat(3)}Write to zoq.v`;
    const { answer } = await watch([cutOff(start), `${start}ex@qzx.example`], guards(10));
    expect(answer).toBe(start.replace("zoq.v", "[REDACTED_EMAIL]"));
  });

  test.each([10, undefined])("can be replayed, with a maxLength of %s", async (maxLength) => {
    const { agent } = await watch([cutOff("This person is EMP-98"), "7654."], guards(maxLength));
    await expect(replay(agent, "t")).resolves.toBeDefined();
  });

  test("keeps its last word when no more may be asked for", async () => {
    const { answer, state } = await watch([cutOff("One two thr")], guards(10), { limits: { maxTurns: 1 } });
    expect([answer, state.stopReason]).toEqual(["One two thr", "cut_off"]);
  });
});

describe("a tool's output that a limit cuts shows no piece of a value", () => {
  const VALUES = "zoq.vex@qzx.example, 4111 1111 1111 1111, ";
  const shifts = [0, 9, 20, 31];
  const resultOf = async (calls, middleware, options) => {
    const { state } = await watch([calls, "done"], [...guards(10), ...middleware], options);
    const results = state.messages.filter(({ type }) => type === "tool").map(({ text }) => text);
    for (const text of results) expect(text).toContain("[REDACTED_EMAIL]");
    // A header counts characters, and may hold any digits.
    return results.join("\n").replace(/@@ .* @@|\(column \d+\)|\d+ bytes/g, "");
  };
  const HALF = /zoq|vex|qzx|xample|mple,|11/;

  test("in an error", async () => {
    const tools = [spyTool("fail", (shift) => Promise.reject(new Error(" ".repeat(shift) + VALUES.repeat(60))))];
    const calls = shifts.map((shift) => toolCall("fail", { q: String(shift) }));
    expect(await resultOf(calls, [toolRetryMiddleware({ maxRetries: 0 })], { tools })).not.toMatch(HALF);
  });

  test("in a command's output, and in a long line that is read or searched", async () => {
    const rootDir = tempFolder();
    for (const shift of shifts) {
      const gap = " ".repeat(shift);
      writeFileSync(
        join(rootDir, `f${shift}`),
        `${gap}${VALUES.repeat(9)}${gap}needle ${gap}${VALUES.repeat(3_000)}${gap}`,
      );
    }
    const backend = new LocalShellBackend({ rootDir, maxOutputBytes: 300 });
    const calls = shifts.flatMap((shift) => [
      toolCall("execute", { command: `cat f${shift}` }),
      toolCall("read_file", { file_path: `f${shift}` }),
      toolCall("grep", { pattern: "needle", path: `f${shift}`, output_mode: "content" }),
    ]);
    expect(await resultOf(calls, [], { backend })).not.toMatch(HALF);
  });
});
