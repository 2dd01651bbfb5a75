// What checking an answer's citations costs, and whether keeping sources makes later turns dearer.
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { ToolMessage } from "@langchain/core/messages";
import { citationMiddleware, createDeepAgent, createTool } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { cpuMs, median, printTable } from "./measure.ts";

const { values } = parseArgs({
  options: { runs: { type: "string", default: "3" }, turns: { type: "string", default: "1000" } },
  strict: false,
});
const [BYTES, CITATIONS, SAMPLE] = [20e6, 200, 100];

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

/** Made-up words, of which a few are common and most are rare, as in prose. */
const rank = (size: number): number => Math.floor(size ** random());
const spell = (number: number): string =>
  (number * 37).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)] ?? "");
const VOCABULARY = Array.from({ length: 50_000 }, (_, number) => spell(number));
const latin = (): string => VOCABULARY[rank(VOCABULARY.length)] ?? "";
const han = (): string => String.fromCharCode(0x5600 + rank(3_000));

function sentence(chinese: boolean): string {
  const words = (length: number): string => Array.from({ length }, chinese ? han : latin).join(chinese ? "" : " ");
  return chinese ? `${words(12)}，${words(12)}。` : `${words(6)}, **${words(1)}** ${words(8)}.`;
}

function sentences(bytes: number, chinese: boolean): string[] {
  const all: string[] = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(all.at(-1) ?? "") + 1) all.push(sentence(chinese));
  return all;
}

function reader(read: () => { source: string; text: string }[]): ReturnType<typeof createTool> {
  return createTool({
    name: "read",
    description: "Reads.",
    schema: { type: "object" },
    readOnly: true,
    run: (_, { toolCallId }) =>
      new ToolMessage({ content: toolCallId, tool_call_id: toolCallId, artifact: { sources: read() } }),
  });
}

/** CPU time from the model's answer to the end of the run. Every second quote has a word put in. */
async function check(pages: string[][]): Promise<number> {
  const sources = pages.map((page, index) => ({ source: `https://a.example/${index}`, text: page.join("\n") }));
  const lines = Array.from({ length: CITATIONS }, (_, index) => {
    const page = pages[index % pages.length] ?? [];
    const quote = page[Math.floor(random() * page.length)] ?? "";
    return `It says "${index % 2 ? quote.replace(/[,，]/, " never,") : quote}" [a](${sources[index % pages.length]?.source}).`;
  });
  let answeredAt = 0;
  const onEvent = ({ type }: { type: string }): void => {
    if (type === "usage") answeredAt = cpuMs();
  };
  const model = scriptedModel([[toolCall("read", {})], lines.join("\n\n")]);
  const agent = createDeepAgent({
    model,
    tools: [reader(() => sources)],
    middleware: [citationMiddleware({ maxCorrections: 0 })],
  });
  const { citations } = await agent.invoke({ messages: "Go." }, { onEvent });
  const ms = cpuMs() - answeredAt;
  assert.deepEqual(
    citations.map(({ status }) => status),
    lines.map((_, index) => (index % 2 ? "misquoted" : "verified")),
  );
  return ms;
}

/** CPU time a turn, early and late in a stored thread that reads five new sources each turn. */
async function turnCost(turns: number): Promise<number[]> {
  const times: number[] = [];
  const script = (): ReturnType<typeof toolCall>[] | string =>
    times.push(cpuMs()) > turns ? "Done." : [toolCall("read", {})];
  const hit = (): { source: string; text: string } => ({
    source: `https://a.example/${random()}`,
    text: sentences(400, false).join(" "),
  });
  const checkpointer = sqliteCheckpointer(":memory:");
  const tools = [reader(() => Array.from({ length: 5 }, hit))];
  const agent = createDeepAgent({
    model: scriptedModel(script, { record: false }),
    tools,
    middleware: [citationMiddleware()],
    checkpointer,
  });
  const { sources } = await agent.invoke({ messages: "Go." }, { configurable: { thread_id: "t" } });
  assert.equal(sources.length, 5 * turns);
  await checkpointer.close();
  return [2 * SAMPLE, turns].map((end) => ((times[end] ?? 0) - (times[end - SAMPLE] ?? 0)) / SAMPLE);
}

const rows = [];
for (const [name, count, chinese] of [
  ["200 sources", 200, false],
  ["One source", 1, false],
  ["200 sources, Chinese", 200, true],
] as const) {
  const pages = Array.from({ length: count }, () => sentences(BYTES / count, chinese));
  const times = [];
  for (let run = 0; run < Number(values.runs); run++) times.push(await check(pages));
  rows.push([name, times[0] ?? 0, median(times)]);
}
console.log(`${CITATIONS} citations, half of them misquoted, against 20 MB. The very first run loads the parser.\n`);
printTable(["Sources", "First run, CPU ms", `Median of ${values.runs}`], rows);
printTable(["CPU ms a turn at 200", `at ${values.turns}`], [await turnCost(Number(values.turns))]);
