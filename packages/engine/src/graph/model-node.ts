import { setImmediate } from "node:timers/promises";
import type { BaseMessage } from "@langchain/core/messages";
import type { StopReason } from "../contract/state.ts";
import { applyWrites, messagesIn } from "../state/writes.ts";
import { lastTurn, reminder, textOf } from "../transcript/messages.ts";
import { mostRepeated } from "../transcript/repeats.ts";
import type { NodeContext } from "./node-context.ts";
import { type NodeResult, positionIn } from "./route.ts";
import { askUntilWhole } from "./whole-reply.ts";

/** True if a `returnDirect` tool has answered. A result counts only once, so a hook can still jump back to the model. */
function answeredDirectly({ agent, invocation, state }: NodeContext): boolean {
  const direct = (name = ""): boolean => Boolean(agent.tools.get(name)?.returnDirect);
  const { results } = lastTurn(state.messages);
  const answer = state._turns !== 0 && results.find(({ name, status }) => status !== "error" && direct(name));
  if (!answer) return false;
  const given = invocation.run.shared(answeredDirectly, () => new Set<unknown>());
  if (given.has(answer.id)) return false;
  given.add(answer.id);
  return true;
}

function turnsLeft({ agent, invocation, state }: NodeContext): number {
  return Math.min(agent.limits.maxTurns, invocation.maxTurns ?? Infinity) - (state._turns as number);
}

/** Why no turn may be taken, or else what the model must be told first. */
function checkProgress(node: NodeContext): { stop?: StopReason; warning?: BaseMessage } {
  const { state } = node;
  const { limits } = node.agent;
  if (state.stopReason) return { stop: state.stopReason };
  if (turnsLeft(node) <= 0) return { stop: "turn_limit" };
  const upTo = [limits.stopAtRepeats, limits.warnAtRepeats].find(Number.isFinite);
  const { name, count = 0 } = mostRepeated(state.messages, upTo) ?? {};
  if (count >= limits.stopAtRepeats) return { stop: "loop" };
  if (count === 0 || count % limits.warnAtRepeats !== 0) return {};
  const text = `You have repeated the same ${name} call ${count} times and got the same result. Try another way, or answer with what you have. The run stops at ${limits.stopAtRepeats} repeats.`;
  return { warning: reminder(text) };
}

export async function runModel(node: NodeContext): Promise<NodeResult> {
  const { agent, state } = node;
  // With a model in this process and SQLite a run never waits for I/O, so it must let timers and other threads run.
  await setImmediate();
  const { stop, warning } = checkProgress(node);
  const steering = !stop && (await node.inbox?.hasUnread()) ? await node.takeSteering() : [];
  if (steering.length === 0 && answeredDirectly(node)) return { writes: [], at: positionIn([], "end") };
  if (stop) return { writes: [["stopReason", stop]], at: positionIn([], "end") };

  for (const message of steering) node.emit({ type: "steer", text: textOf(message) });
  const added = warning ? [warning, ...steering] : steering;
  const { writes, jumpTo } = await askUntilWhole(node, added, turnsLeft(node));
  // A wrapper's own writes may replace or remove messages, so the route is then read from the whole list.
  const edited = writes.filter(([key]) => key === "messages").length > 1;
  const messages = edited ? applyWrites(agent.fields, state, writes).messages : messagesIn(writes);
  return { writes, at: positionIn(messages, jumpTo) };
}
