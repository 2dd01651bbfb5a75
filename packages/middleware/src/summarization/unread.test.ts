import { summarizationMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { setUp, spyTool, thread } from "../../../engine/test/kit.ts";
import { estimateTokens } from "../window/index.ts";

const text = (name, tokens) => `${name}-start ${"word ".repeat(tokens / PER_WORD)}${name}-end`;
const PER_WORD = estimateTokens("word ".repeat(1_000)) / 1_000;

/** Steers during a long run, and gives the request that follows, with the thread's files. */
async function steered(messages, { prompt = 0, keep } = {}) {
  const work = spyTool("work", async (turn) => {
    if (turn === "2") for (const each of messages) await agent.steer(each, thread());
    return text(`result${turn}`, turn === "2" ? 500 : 4_000);
  });
  const summaries = summarizationMiddleware({
    model: scriptedModel(() => "Notes."),
    keep,
    trigger: { type: "tokens", value: 12_000 + prompt },
  });
  const { agent, run, requests } = setUp([...["0", "1", "2"].map((q) => [toolCall("work", { q })]), "done"], {
    tools: [work],
    contextWindow: 20_000,
    systemPrompt: text("prompt", prompt),
    middleware: [summaries],
  });
  const { files } = await run();
  const seen = requests.at(-1).messages.map((message) => message.text);
  expect(seen.join()).toContain("Notes.");
  expect(estimateTokens(seen.join())).toBeLessThan(20_000);
  return { seen, files };
}

test("steering beyond what is kept is read whole, with the results that it came after", async () => {
  const messages = [text("a", 3_000), text("b", 3_000), "And be brief."];
  const { seen } = await steered(messages, { keep: { type: "messages", value: 1 } });
  expect(seen.slice(-4)).toEqual([text("result2", 500), ...messages]);
});

test("steering that takes most of the free window is read whole", async () => {
  const message = text("a", 8_700);
  expect((await steered([message], { prompt: 5_000 })).seen.at(-1)).toBe(message);
});

test.each([
  ["together", [text("a", 8_000), text("b", 8_000), text("c", 8_000)], 0],
  ["beside a long prompt", [text("a", 9_500)], 9_000],
])("steering that does not fit %s is in files that the model is told of", async (_, messages, prompt) => {
  const { seen, files } = await steered(messages, { prompt });
  const wholeOf = (shown) => Object.entries(files).find(([path]) => shown.includes(path))?.[1].content ?? shown;
  expect(seen.slice(-messages.length).map(wholeOf)).toEqual(messages);
});
