// Measures how long a thread of 2,000 messages takes to open, and how smoothly it scrolls.
import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { createDeepAgent, toolResult } from "keelson";
import { createServer } from "keelson/server";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { buildAndLaunch } from "./browser.ts";

const MESSAGES = 2_000;
const OPENINGS = 5;
const FRAMES = 300;
const TARGET_MS = 2_000;

function exchange(index: number): BaseMessage[] {
  const call = toolCall("read_file", { file_path: `/notes/${index}.md` });
  return [
    new HumanMessage(`What does note ${index} say?`),
    new AIMessage({ content: "I will read it.", tool_calls: [call] }),
    toolResult(call, "A line of the note, of some fifty characters or so.\n".repeat(40)),
    new AIMessage(`## Note ${index}\n\n${"- It says **one** thing, and then `another`.\n".repeat(5)}`),
  ];
}

function quantile(values: number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN);
}

const agent = createDeepAgent({ model: scriptedModel(["The end."]), checkpointer: sqliteCheckpointer(":memory:") });
const messages = Array.from({ length: MESSAGES / 4 }, (_, index) => exchange(index)).flat();
await agent.invoke({ messages: messages.slice(0, -1) }, { configurable: { thread_id: "long" } });
const browser = await buildAndLaunch();
const server = createServer({ agents: { agent }, log() {} });
const { url } = await server.listen({ port: 0 });

try {
  const openings: number[] = [];
  const frames: number[] = [];
  for (let round = 1; round <= OPENINGS; round++) {
    // Each page has a context of its own, so nothing is cached.
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${url}/studio/threads/long`, { waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () => document.body?.textContent.includes("The end.") && performance.now(),
    );
    openings.push(Number(await shown.jsonValue()));
    if (round === OPENINGS) {
      const scroll = async (scroller: Element, count: number): Promise<number[]> => {
        const times: number[] = [];
        while (times.length <= count) {
          times.push(await new Promise(requestAnimationFrame));
          scroller.scrollTop -= 60;
        }
        return times.slice(1).map((time, index) => time - (times[index] ?? time));
      };
      frames.push(...(await page.getByRole("region", { name: "Conversation" }).evaluate(scroll, FRAMES)));
    }
    await page.close();
  }
  console.log(`Opens in ${quantile(openings, 0.5)} ms (median of ${OPENINGS}; slowest ${quantile(openings, 1)} ms).`);
  console.log(
    `A frame takes ${quantile(frames, 0.5)} ms while scrolling (95th percentile ${quantile(frames, 0.95)} ms).`,
  );
  if (quantile(openings, 0.5) > TARGET_MS) process.exitCode = 1;
} finally {
  await browser.close();
  await server.close();
}
