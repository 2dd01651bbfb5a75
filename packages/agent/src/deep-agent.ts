import { Agent, type AgentSpec, type AgentTypes } from "@keelson/engine";
import { agentsNamed, approvalsIn, type PendingApproval } from "@keelson/middleware/human-in-the-loop";
import { type FilePreview, previewChange } from "@keelson/middleware/workspace";
import type { RunnableConfig } from "@langchain/core/runnables";
import { checkEventNames, type WithBuiltInEvents } from "./events.ts";
import type { DeepAgentOptions } from "./options.ts";

export interface DeepAgentSpec extends AgentSpec {
  options: DeepAgentOptions;
}

/** What `createDeepAgent` and `createPlanAgent` return. `invoke`, `events`, `steer` and the rest come from `Agent`. */
export class DeepAgent<T extends AgentTypes = AgentTypes> extends Agent<WithBuiltInEvents<T>> {
  /** The options that it was created with. */
  readonly options: DeepAgentOptions;

  constructor(spec: DeepAgentSpec) {
    super(spec);
    this.options = spec.options;
    checkEventNames([...this.info.middleware, ...this.info.tools.values()]);
  }

  /** As in LangGraph, for tools that draw a graph. */
  getSubgraphs(namespace?: string, recurse?: boolean): ReturnType<Agent["graph"]["getSubgraphs"]> {
    return this.graph.getSubgraphs(namespace, recurse);
  }

  /** The same as `getSubgraphs`, as an async generator. */
  getSubgraphsAsync(namespace?: string, recurse?: boolean): ReturnType<Agent["graph"]["getSubgraphsAsync"]> {
    return this.graph.getSubgraphsAsync(namespace, recurse);
  }

  /** The calls of a thread that wait for a decision, subagents' and plan steps' included. */
  async pendingApprovals(config: RunnableConfig): Promise<PendingApproval[]> {
    return (await this.pendingInterrupts(config)).flatMap(approvalsIn);
  }

  /** What a waiting call would do to a file, for a person to see. Undefined if it is no change to a file. */
  async previewChange(
    call: Pick<PendingApproval, "name" | "args"> & { agent?: string },
    config: RunnableConfig & { context?: unknown },
  ): Promise<FilePreview | undefined> {
    const { values } = await this.getState(config);
    const [agent = this.info] = agentsNamed(call.agent ?? "", this.info);
    const { configurable, context = {} } = config;
    return previewChange(call, values, { agent, configurable, context: context as never, store: this.store });
  }
}
