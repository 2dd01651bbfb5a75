import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";

const config = { configurable: { thread_id: "t" } };

/** Steers as a client would, and notes in the log what it was told. */
export async function steer(agent, log, text, withdraw = false) {
  const note = (kind) => appendFileSync(log, `${kind} ${text}\n`);
  note("sending");
  try {
    await agent.steer(text, config);
  } catch (error) {
    if (error.code === "THREAD_NOT_FOUND") return;
    throw error;
  }
  note("acknowledged");
  const waiting = withdraw && (await agent.pendingSteering(config)).find((each) => each.text === text);
  if (!waiting) return;
  note("withdrawing");
  note((await agent.withdrawSteering(waiting.id, config)) ? "withdrawn" : "kept");
}

/** Checks the finished thread against the log's lines. Returns how many steering messages were acknowledged. */
export function checkSteering(messages, lines) {
  const texts = messages.map(({ text }) => text);
  const when = (kind, text) => lines.findIndex((line) => line[0] === kind && line[1] === text);
  const noted = (kind, text) => when(kind, text) >= 0;
  const sent = [...new Set(lines.filter(([kind]) => kind === "sending").map(([, text]) => text))];
  const steers = sent.filter((text) => text.startsWith("steer-"));
  for (const text of steers) {
    const count = texts.filter((each) => each === text).length;
    assert.ok(count <= 1, `${text} is in the thread twice`);
    if (noted("withdrawn", text)) assert.equal(count, 0, `${text} was withdrawn, and still arrived`);
    // A kill before the answer to a request leaves either outcome open.
    if (!noted("acknowledged", text) || (noted("withdrawing", text) && !noted("kept", text))) continue;
    assert.equal(count, 1, `${text} was acknowledged, and is lost`);
    assert.ok(noted("heard", text), `${text} never reached the model`);
    for (const later of sent.filter((each) => when("sending", each) > when("sending", text) && texts.includes(each))) {
      assert.ok(texts.indexOf(text) < texts.indexOf(later), `${later} was sent after ${text}, and came before it`);
    }
  }
  return steers.filter((text) => noted("acknowledged", text)).length;
}
