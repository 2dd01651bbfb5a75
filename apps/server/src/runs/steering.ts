import type { BaseMessage } from "@langchain/core/messages";
import { type DeepAgent, KeelsonError } from "keelson";
import { workerOf } from "../brokers/broker.ts";
import type { Service } from "../service.ts";

const MOST_WAITING = 100;

/** Gives the model a message at its next turn. Resolves to true if a run is under way or queued. */
export async function steer(service: Service, agent: DeepAgent, threadId: string, text: string): Promise<boolean> {
  const [run] = await service.runs.live(threadId);
  if (!run) return agent.steer(text, { configurable: { thread_id: threadId } });
  // Only the process that has the run can steer it, so the message goes by way of the database.
  const [message] = ((await agent.prepare({ messages: text })) as { messages: BaseMessage[] }).messages;
  const added = await service.checkpointer.sql.write([
    `INSERT INTO keelson_steering (thread_id, message) SELECT ?, ?
      WHERE (SELECT COUNT(*) FROM keelson_steering WHERE thread_id = ?) < ? RETURNING seq`,
    [threadId, JSON.stringify(message?.text ?? ""), threadId, MOST_WAITING],
  ]);
  if (added.length === 0) {
    throw new KeelsonError("QUEUE_FULL", `${MOST_WAITING} steering messages wait for this thread. Try again later.`);
  }
  service.broker.notify(workerOf(run.run_id), "status");
  return true;
}

/** Hands the messages that wait to the agent. A crash can repeat one, and cannot lose it. */
export async function deliverSteering({ checkpointer }: Service, agent: DeepAgent, threadId: string): Promise<void> {
  const waiting = await checkpointer.sql.read<{ seq: number; message: string }>(
    "SELECT seq, message FROM keelson_steering WHERE thread_id = ? ORDER BY seq",
    [threadId],
  );
  for (const { seq, message } of waiting) {
    await agent.steer(JSON.parse(message), { configurable: { thread_id: threadId } });
    await checkpointer.sql.write(["DELETE FROM keelson_steering WHERE seq = ?", [seq]]);
  }
}
