import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { createDeepAgent } from "keelson";
import { scriptedModel } from "keelson/testing";
import { openAt } from "../open-at.ts";
import { checkTranscript, INPUTS, type Life } from "./scenario.ts";
import { checkSteering, steer } from "./steering.ts";

/** An undisturbed run passes about 370 points, so a thread is killed about three times. */
const FATE = fc.record({
  killAt: fc.noBias(fc.integer({ min: 1, max: 200 })),
  byParent: fc.boolean(),
  nudge: fc.noBias(fc.nat(3)),
});

const STEERING = fc.record({
  inside: fc.noBias(
    fc.array(fc.record({ at: fc.integer({ min: 1, max: 120 }), withdraw: fc.nat(4).map((n) => n === 0) }), {
      maxLength: 5,
    }),
  ),
  /** At 0, another process steers the thread that the kill has left. */
  outsider: fc.noBias(fc.nat(3)),
});

/** Resolves to true if the victim was killed, and to false if it finished. */
async function live(victim: string, life: Life) {
  const child = spawn(process.execPath, [victim, JSON.stringify(life)]);
  let errors = "";
  child.stderr.on("data", (data) => (errors += data));
  child.stdout.on("data", () => child.kill("SIGKILL"));
  const [code, signal] = await once(child, "close");
  assert.ok(code === 0 || signal === "SIGKILL", `the victim failed:\n${errors}`);
  return signal === "SIGKILL";
}

/** Checks a copy, so that the next victim is the one to recover the log that the last one left. */
function checkIntegrity(path) {
  for (const end of ["", "-wal"]) if (existsSync(path + end)) copyFileSync(path + end, `${path}.copy${end}`);
  const copy = new Sqlite(`${path}.copy`);
  assert.equal(copy.pragma("integrity_check", { simple: true }), "ok");
  copy.close();
}

async function withAgent(place, work) {
  const checkpointer = await openAt(place);
  return work(createDeepAgent({ model: scriptedModel([]), checkpointer })).finally(() => checkpointer.close());
}

async function checkOutcome(place, log) {
  const { values } = await withAgent(place, (agent) => agent.getState({ configurable: { thread_id: "t" } }));
  const { messages, files } = values;
  const results = new Map(messages.filter(({ type }) => type === "tool").map((each) => [each.tool_call_id, each]));
  const deploys = messages.flatMap(({ tool_calls = [] }) => tool_calls).filter(({ name }) => name === "deploy");
  checkTranscript(messages);
  assert.ok(values._summary, "no summary was made");

  const seen = { accepted: [], approved: [], effect: [], read: [], stored: [] };
  const keys = new Map();
  const lines = readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  for (const [kind, id, key] of lines) {
    if (kind === "effect") assert.ok(!seen.effect.includes(id), `${id} took effect twice`);
    if (key) {
      assert.ok(!seen.stored.includes(id), `${id} ran again after it had finished`);
      assert.equal(keys.get(id) ?? key, key, `the idempotency key of ${id} changed`);
      keys.set(id, key);
    }
    const gated = deploys.some((call) => call.id === id) || /^careful-.*_1_0$/.test(id);
    if (kind === "effect" && gated) assert.ok(seen.approved.includes(id), `${id} ran without approval`);
    seen[kind]?.push(id);
  }

  for (const input of [...INPUTS, ...seen.accepted]) {
    assert.equal(messages.filter(({ text }) => text === input).length, 1, `${input} is not in the thread once`);
    assert.ok(seen.accepted.filter((each) => each === input).length <= 1, `${input} was lost, and sent again`);
  }
  let unknown = 0;
  for (const [id, { name, status, text }] of results) {
    const happened = seen.effect.includes(id);
    if (seen.stored.includes(id)) assert.equal(status, "success", `${id} lost its result`);
    if (status === "success" && ["pay", "deploy"].includes(name))
      assert.ok(happened, `${id} claims an effect that it did not have`);
    if (status === "success" && name === "write_file") assert.ok(files[`/${id}`], `the file of ${id} is lost`);
    if (status === "success" && name === "task") {
      const [request] = text.split(" ");
      const write = `${request}_0_${request.startsWith("quick") ? 2 : 1}`;
      if (seen.stored.includes(write)) assert.ok(files[`/${write}`], `the file of ${write}, in a subagent, is lost`);
    }
    if (status === "error" && happened)
      assert.match(text, /unknown/i, `${id} took effect, but the model was told: ${text}`);
    if (status === "error" && /unknown/i.test(text)) unknown++;
  }
  return { effects: seen.effect.length, unknown, steers: checkSteering(messages, lines) };
}

interface Trial {
  victim: string;
  place: string;
  /** The file in which the victim notes what it has done. */
  log: string;
  seed: number;
  most: number;
}

/** Takes one new thread to its end, killing its process up to `most` times on the way. Throws if a promise is broken. */
export async function torment({ victim, place, log, seed, most }: Trial) {
  writeFileSync(log, "");
  const tally = { kills: 0, nudges: 0 };
  const plans = fc.sample(STEERING, { seed, numRuns: most + 1 });
  for (const [index, fate] of fc.sample(FATE, { seed, numRuns: most + 1 }).entries()) {
    const nudge = index > 0 && fate.nudge === 0 ? `nudge-${index}` : undefined;
    if (nudge) tally.nudges++;
    const steering = plans[index].inside.map((each, n) => ({ ...each, text: `steer-${index}-${n}` }));
    const killAt = index < most ? fate.killAt : undefined;
    if (!(await live(victim, { ...fate, place, log, nudge, steering, killAt }))) break;
    tally.kills++;
    if (existsSync(place)) checkIntegrity(place);
    if (plans[index].outsider === 0) await withAgent(place, (agent) => steer(agent, log, `steer-${index}-outside`));
  }
  return { ...tally, ...(await checkOutcome(place, log)) };
}
