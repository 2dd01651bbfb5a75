// Reads back what a run has logged, for the adapters in this folder.
import type { AIMessageChunkFields, ToolCall } from "@langchain/core/messages";
import type { RunEvent } from "../records/event-log.ts";
import type { Run } from "../records/run.ts";
import { agentOf, type Service } from "../service.ts";
import { publicValues, toJson } from "../wire/plain.ts";

/** A message or a piece of one, as JSON. */
export type PlainMessage = AIMessageChunkFields & {
  type: string;
  id: string;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
  status?: string;
};

export type Values = Record<string, unknown> & { messages?: PlainMessage[] };

/** What the `messages` mode logs. */
export type Piece = [PlainMessage, { langgraph_node: string; langgraph_checkpoint_ns?: string }];

export interface Logged {
  mode: string;
  /** Where in the graph it happened. Empty for the root agent's own state. */
  namespace: string[];
  data: unknown;
}

export function readLogged({ event, data }: RunEvent): Logged {
  const [mode = "", ...namespace] = event.split("|");
  return { mode, namespace, data: JSON.parse(data) };
}

/** A thread's public state, as a client gets it. */
export async function storedValues(
  service: Service,
  { thread_id, assistant_id, ending }: Pick<Run, "thread_id" | "assistant_id" | "ending">,
): Promise<Values | undefined> {
  const configurable = { thread_id, checkpoint_id: ending?.checkpointId };
  const { values, createdAt } = await agentOf(service, assistant_id).getState({ configurable });
  return createdAt ? JSON.parse(toJson(publicValues(values))) : undefined;
}
