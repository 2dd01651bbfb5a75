import { interrupt, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { checkEvent, type EngineEvent } from "../contract/events.ts";
import { callingHook } from "../contract/hook-errors.ts";
import type { Runtime } from "../contract/middleware.ts";
import type { State } from "../contract/state.ts";
import { hasCheckpointer, nextAnswer } from "../langgraph/task-config.ts";
import { createDraft } from "../state/writes.ts";
import { invokeModel } from "./ask-model.ts";
import type { AssembledAgent } from "./assemble.ts";
import { runNestedCall } from "./nested-call.ts";
import { NodeContext } from "./node-context.ts";

/** Starts one execution of a node, and gives it its runtime. `callId` names the call that a task of the tools node runs. */
export function enterNode(
  agent: AssembledAgent,
  stored: State,
  config: LangGraphRunnableConfig,
  callId?: string,
): NodeContext {
  const node = new NodeContext(agent, stored, config, callId);
  const { invocation } = node;
  const runtime: Runtime = {
    agent,
    context: config.context ?? {},
    store: config.store,
    configurable: config.configurable ?? {},
    signal: config.signal ?? invocation.run.signal,
    path: invocation.path,
    interrupt,
    canPause: hasCheckpointer(config),
    isReplay: invocation.run.player !== undefined,
    nextAnswer,
    writer: (chunk) => config.writer?.(chunk),
    emit: (event) => {
      checkEvent(event, [...agent.middleware, ...agent.tools.values()]);
      // The engine passes on a middleware's event as it does its own, without reading it.
      node.emit(event as EngineEvent);
    },
    usage: () => invocation.run.usage.totals(),
    shared: (key, create) => invocation.run.shared(key, create),
    draft: (state) => createDraft(agent.fields, state),
    callTool: (call, state, options) => runNestedCall(node, call, state, options),
    anchors: async (state) => {
      const texts = await Promise.all(
        agent.middleware.map((each) =>
          callingHook(`${each.name}.anchor`, () => each.anchor?.(state, runtime), runtime.signal),
        ),
      );
      return texts.filter((text): text is string => Boolean(text));
    },
    invokeModel: (messages, model) => invokeModel(node, messages, model),
    abort: (error) => {
      invocation.run.fail(error);
      throw error;
    },
  };
  node.runtime = runtime;
  return node;
}
