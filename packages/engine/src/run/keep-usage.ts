import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import type { Usage } from "../contract/state.ts";
import { schedulesWork } from "../langgraph/pending-writes.ts";
import { missingUsage } from "../state/usage.ts";
import { noteUsage } from "../thread/spending.ts";

interface StoringAgent {
  checkpointer: BaseCheckpointSaver | undefined;
  getState(config: RunnableConfig): Promise<{ values: object }>;
  updateState(config: RunnableConfig, values: never): Promise<unknown>;
}

/** Lets `discard` take a thread back, and then counts again the tokens that went with it, since they were paid for. */
export async function keepingUsage(
  agent: StoringAgent,
  config: RunnableConfig,
  discard: () => Promise<unknown>,
): Promise<void> {
  const read = async (): Promise<Partial<Usage>> =>
    ((await agent.getState(config)).values as { usage?: Usage }).usage ?? {};
  const total = await read();
  await discard();
  const lost = missingUsage(total, await read());
  if (!lost?.totalTokens || !agent.checkpointer) return;
  const saved = await agent.checkpointer.getTuple(config);
  // An update would disturb a step that has not ended, such as one that waits for an approval.
  if (saved && schedulesWork(saved.checkpoint)) await noteUsage(agent.checkpointer, saved.config, total);
  else await agent.updateState(config, { usage: lost } as never);
}
