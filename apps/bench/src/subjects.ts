import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { ToolCall } from "@langchain/core/messages/tool";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { StructuredToolInterface } from "@langchain/core/tools";
import {
  type BaseCheckpointSaver,
  DeltaValue,
  END,
  messagesDeltaReducer,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

export const SUBJECTS = {
  keelson: "Keelson",
  stock: "Keelson, stock saver",
  floor: "Bare delta graph",
  deepagents: "deepagents",
} as const;
export type Subject = keyof typeof SUBJECTS;

export interface Runner {
  invoke(input: unknown, config: RunnableConfig): Promise<{ messages: BaseMessage[] }>;
  getState(config: RunnableConfig): Promise<{ values: { messages: BaseMessage[] } }>;
}

/** The least that LangGraph can do for this workload: one delta channel, a `Send` for each call, synchronous saves. */
function bareGraph(model: BaseChatModel, tool: StructuredToolInterface, checkpointer: BaseCheckpointSaver): unknown {
  const messages = new DeltaValue(
    z.custom<BaseMessage[]>().default(() => []),
    { reducer: messagesDeltaReducer, snapshotFrequency: 1_000_000 },
  );
  const bound = model.bindTools?.([tool]) ?? model;
  return new StateGraph(new StateSchema({ messages }))
    .addNode("model", async (state) => ({ messages: [await bound.invoke(state.messages)] }))
    .addNode("tools", async (call) => ({ messages: [await tool.invoke(call as unknown as ToolCall)] }))
    .addEdge(START, "model")
    .addEdge("tools", "model")
    .addConditionalEdges("model", (state) => {
      const { tool_calls = [] } = state.messages.at(-1) as AIMessage;
      return tool_calls.length > 0 ? tool_calls.map((call) => new Send("tools", call)) : END;
    })
    .compile({ checkpointer })
    .withConfig({ durability: "sync", recursionLimit: 100_000 });
}

/** Each subject imports only its own library, so that memory is measured fairly. */
export async function open(
  subject: Subject,
  path: string,
  model: BaseChatModel,
  tool: StructuredToolInterface,
  recordRequests?: boolean,
): Promise<Runner> {
  const checkpointer =
    subject === "keelson"
      ? (await import("keelson/sqlite")).sqliteCheckpointer(path)
      : (await import("@langchain/langgraph-checkpoint-sqlite")).SqliteSaver.fromConnString(path);
  if (subject === "floor") return bareGraph(model, tool, checkpointer) as Runner;
  if (subject === "deepagents") {
    const [{ createDeepAgent }, { todoListMiddleware }] = await Promise.all([
      import("deepagents"),
      import("langchain"),
    ]);
    return createDeepAgent({
      model,
      tools: [tool],
      middleware: [todoListMiddleware()],
      checkpointer,
    } as never) as unknown as Runner;
  }
  const { createDeepAgent, todoListMiddleware } = await import("keelson");
  const limits = { maxTurns: 100_000 };
  return createDeepAgent({
    model,
    tools: [tool],
    middleware: [todoListMiddleware()],
    checkpointer,
    limits,
    recordRequests,
  }) as unknown as Runner;
}
