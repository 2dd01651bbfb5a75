// CPU a turn with a real HTTP client, beside the AI SDK's tool loop, which stores nothing.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { scriptedEndpoint, toolCall } from "keelson/testing";
import { median, printTable } from "./measure.ts";

const SUBJECTS = { keelson: "Keelson", ai: "AI SDK" };
const TURNS = 200;
const ROUNDS = 3;

/** The server runs here and the subject in a process of its own, so that only the subject's CPU is counted. */
async function cpuATurn(subject: string): Promise<number> {
  const endpoint = await scriptedEndpoint(
    (_, turn) => (turn < TURNS ? [toolCall("search", { query: `query ${turn}` })] : "done"),
    { record: false },
  );
  const script = join(import.meta.dirname, "http-subject.js");
  const { stdout } = await promisify(execFile)(process.execPath, [script, subject, endpoint.baseURL, `${TURNS}`]);
  await endpoint.close();
  return Number(stdout) / TURNS;
}

const times = new Map(Object.keys(SUBJECTS).map((subject): [string, number[]] => [subject, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [subject, each] of times) each.push(await cpuATurn(subject));
}
printTable(["", ...Object.values(SUBJECTS)], [[`CPU a turn, ${TURNS} turns (ms)`, ...[...times.values()].map(median)]]);
