import { checkOptions } from "@keelson/common";
import { mergeConfigs, type RunnableConfig } from "@langchain/core/runnables";
import type { StreamEvent } from "@langchain/core/tracers/log_stream";
import type { IterableReadableStream } from "@langchain/core/utils/stream";
import {
  type BaseCheckpointSaver,
  type BaseStore,
  Command,
  type GraphRunStream,
  type Interrupt,
  isCommand,
  type StreamMode,
} from "@langchain/langgraph";
import type {
  AgentInput,
  AgentResult,
  AgentSnapshot,
  AgentTypes,
  EventOf,
  PendingSteering,
  RunConfig,
  StreamChunk,
  StreamConfig,
} from "./contract/agent-types.ts";
import type { AgentInfo, AgentSpec, ToolContext } from "./contract/middleware.ts";
import type { ThreadRequests } from "./contract/requests.ts";
import type { BaseUpdate, State, Write } from "./contract/state.ts";
import { assemble } from "./graph/assemble.ts";
import { type AgentGraph, type Compiled, compile } from "./graph/compile.ts";
import type { Projections } from "./graph/projections.ts";
import { allListeners } from "./graph/run.ts";
import { pausesOf } from "./langgraph/pending-writes.ts";
import { DEEPEST_IN_STOCK_MESSAGE, refuseUnstorable, storageProblem } from "./langgraph/storable.ts";
import { requestsOf } from "./record/read.ts";
import { walkThread } from "./record/walk.ts";
import { compactThread, updateThread } from "./run/edit.ts";
import { checkpointerOf, requireCheckpointer, threadIdOf } from "./run/hold-thread.ts";
import { prepareInput, storedInput } from "./run/input.ts";
import { readCheckpoint, readHistory, readSnapshot } from "./run/read.ts";
import { runAgent } from "./run/run-agent.ts";
import { pendingSteering, steer, withdrawSteering } from "./run/steering.ts";
import {
  type EventFilter,
  type StartRun,
  streamCallbackEvents,
  streamChunks,
  streamOwnEvents,
  streamProjections,
} from "./run/streams.ts";
import { joinWrites, runInside, type SubagentOutcome } from "./run/subagent.ts";

/**
 * An agent, with the methods that run it and read its threads. One agent serves any number of threads at once.
 * `createDeepAgent` makes one with the default middleware, and `new Agent` makes one with only those that you list.
 */
export class Agent<T extends AgentTypes = AgentTypes> {
  /**
   * The compiled LangGraph graph. Run the agent and not this: a direct run skips the thread's lock, the protection
   * against repeated calls after a crash, and the `prepareInput` hooks.
   */
  readonly graph: AgentGraph;
  /** What it was built from. */
  readonly spec: AgentSpec;
  readonly #compiled: Compiled;
  #defaults: RunConfig = {};

  constructor(spec: AgentSpec) {
    this.spec = spec;
    this.#compiled = compile(assemble(spec));
    this.graph = this.#compiled.graph;
  }

  /** The assembled agent, as its middleware see it. */
  get info(): AgentInfo {
    return this.#compiled.agent;
  }

  /** Where its threads are kept, if anywhere. */
  get checkpointer(): BaseCheckpointSaver | undefined {
    return checkpointerOf(this.graph);
  }

  set checkpointer(checkpointer: BaseCheckpointSaver | undefined) {
    this.graph.checkpointer = checkpointer;
    this.spec.checkpointer = checkpointer;
  }

  /** Its memory across threads, if it has any. */
  get store(): BaseStore | undefined {
    return this.graph.store;
  }

  set store(store: BaseStore | undefined) {
    this.graph.store = store;
    this.spec.store = store;
  }

  /**
   * A copy of the agent that applies this config to every run. Its listeners, callbacks and signal hold beside a call's
   * own.
   */
  withConfig(config: RunConfig<T>): this {
    const copy = this.withSpec({});
    copy.#defaults = this.#config(config);
    return copy;
  }

  /** The defaults with a call's config on top. Callbacks, signals and listeners add up. */
  #config(config: RunConfig = {}): RunConfig {
    return { ...mergeConfigs(this.#defaults, config), onEvent: allListeners(this.#defaults.onEvent, config.onEvent) };
  }

  /** A way to run the agent on this input. The caller says how LangGraph is to be driven. */
  #starter(input: unknown): StartRun {
    const outputKeys = [...this.#compiled.agent.fields.keys()].filter((key) => !key.startsWith("_"));
    return async (given, runGraph, readerLeft) => {
      const config = this.#config({ outputKeys, ...given } as RunConfig);
      return runAgent(this.#compiled, { input, config, runGraph, readerLeft });
    };
  }

  /** Runs until the model answers, a limit is reached or the run pauses. */
  async invoke(input: AgentInput<T>, config?: RunConfig<T>): Promise<AgentResult<T>> {
    const start = this.#starter(input);
    return (await start(config, (ready, options) => this.graph.invoke(ready, options))) as AgentResult<T>;
  }

  /** Runs, and streams in LangGraph's modes. Leaving the loop aborts the run. */
  async stream<
    const Mode extends StreamMode | readonly StreamMode[] = "updates",
    const Subgraphs extends boolean = false,
  >(
    input: AgentInput<T>,
    config?: StreamConfig<T, Mode, Subgraphs>,
  ): Promise<IterableReadableStream<StreamChunk<T, Mode, Subgraphs>>> {
    return streamChunks(this.#starter(input), config, (ready, options) => this.graph.stream(ready, options));
  }

  /** Runs, and streams Keelson's typed events. Leaving the loop aborts the run. */
  events(input: AgentInput<T>, config?: RunConfig<T>): IterableReadableStream<EventOf<T>> {
    return streamOwnEvents(this.#starter(input), this.graph, config as RunConfig | undefined);
  }

  /** Runs, and streams LangChain's callback events. */
  streamEvents(
    input: AgentInput<T>,
    config: RunConfig<T> & { version: "v3" },
  ): Promise<GraphRunStream<AgentResult<T>> & Projections>;
  streamEvents(
    input: AgentInput<T>,
    config?: RunConfig<T> & { version?: "v1" | "v2" },
    filter?: EventFilter,
  ): IterableReadableStream<StreamEvent>;
  streamEvents(input: AgentInput<T>, config?: RunConfig<T> & { version?: string }, filter?: EventFilter): unknown {
    const start = this.#starter(input);
    if (config?.version === "v3") return streamProjections(start, this.graph, config);
    return streamCallbackEvents(start, this.graph, config, filter);
  }

  /**
   * Checks an input and passes it through the `prepareInput` hooks, for a caller that must store it before it runs. A
   * resume needs the config.
   */
  async prepare(input: AgentInput<T>, config?: RunnableConfig): Promise<AgentInput<T>> {
    const saved = config && (await readCheckpoint(this.graph, this.#config(config)));
    const prepared = await prepareInput(this.#compiled.agent, input, saved);
    refuseUnstorable(storageProblem(storedInput(this.#compiled.agent, prepared), DEEPEST_IN_STOCK_MESSAGE));
    const { resume, update = null } = prepared;
    return (isCommand(input) ? new Command({ resume, update: update ?? undefined }) : update) as AgentInput<T>;
  }

  /** The agent built again with changes to its spec. It keeps what `withConfig` gave it. */
  withSpec(changes: Partial<AgentSpec>): this {
    const copy: this = Reflect.construct(this.constructor, [{ ...this.spec, ...changes }]);
    copy.#defaults = this.#defaults;
    return copy;
  }

  /** Runs this agent as a subagent of the tool call `caller`, sharing the named state keys. */
  runInside(caller: ToolContext, input: BaseUpdate, shared: readonly string[] = []): Promise<SubagentOutcome> {
    return runInside(this.#compiled, input, caller, shared, this.#defaults as RunConfig);
  }

  /** What its parent takes from this subagent's `state`, by the `join` hooks of the middleware that both have. */
  joinWrites(state: State, parentState: State, joined?: State): Promise<Write[]> {
    return joinWrites(this.#compiled.agent, state, parentState, joined);
  }

  /**
   * The thread's state, with the results of an unfinished step, and only the interrupts that still wait. With the
   * `checkpoint_ns` in a `task` result's `response_metadata.subagent`, it reads that subagent.
   */
  async getState(config: RunnableConfig, options?: { subgraphs?: boolean }): Promise<AgentSnapshot<T>> {
    return (await readSnapshot(this.#compiled, this.#config(config), options)) as AgentSnapshot<T>;
  }

  /** The pauses of a thread that wait for an answer. */
  async pendingInterrupts(config: RunnableConfig): Promise<Interrupt<unknown>[]> {
    return pausesOf(await readCheckpoint(this.graph, this.#config(config))).waiting;
  }

  /** The thread's checkpoints, newest first. */
  getStateHistory(
    config: RunnableConfig,
    options?: Parameters<AgentGraph["getStateHistory"]>[1],
  ): AsyncIterableIterator<AgentSnapshot<T>> {
    return readHistory(this.#compiled, this.#config(config), options) as AsyncIterableIterator<AgentSnapshot<T>>;
  }

  /** What the model saw: each request of a thread, its subagents' and summaries' too, as it was sent. */
  async getRequests(config: RunnableConfig): Promise<ThreadRequests> {
    return requestsOf(await walkThread(requireCheckpointer(this.graph), threadIdOf(this.#config(config))));
  }

  /**
   * Merges values into a thread. It then goes on from where it stood, or from after `asNode`. It is refused in the
   * middle of a tool call. On a paused thread the hook asks again, so pass the run's `context`.
   */
  async updateState(
    config: RunConfig<T>,
    values: (BaseUpdate & T["update"]) | null,
    asNode?: string,
  ): Promise<RunnableConfig> {
    return updateThread(this.#compiled, this.#config(config), values, asNode);
  }

  /** Summarizes the thread now. Resolves to false if there was nothing to summarize. */
  async compact(config: RunConfig<T>): Promise<boolean> {
    return compactThread(this.#compiled, this.#config(config));
  }

  /**
   * Gives the model a message at its next turn, and cancels nothing. The message is stored before this resolves: to true
   * if a run has the thread, and to false if it waits for the next run. A message with an `id` is stored only once.
   */
  async steer(text: string, config: RunnableConfig, options: { id?: string | undefined } = {}): Promise<boolean> {
    checkOptions("steer", options, ["id"]);
    return steer(this.#compiled, threadIdOf(this.#config(config)), text, options.id);
  }

  /** The steering messages that the model has yet to read, oldest first. */
  async pendingSteering(config: RunnableConfig): Promise<PendingSteering[]> {
    return pendingSteering(this.graph, threadIdOf(this.#config(config)));
  }

  /** Takes a steering message back. Resolves to false if it does not wait, or if the model is reading it now. */
  async withdrawSteering(id: string, config: RunnableConfig): Promise<boolean> {
    return withdrawSteering(this.graph, threadIdOf(this.#config(config)), id);
  }

  /** The LangGraph `StateGraph` that `graph` was compiled from. */
  get builder(): AgentGraph["builder"] {
    return this.graph.builder;
  }

  /** The assembled graph, as LangGraph draws it. */
  getGraphAsync(config?: RunnableConfig): ReturnType<AgentGraph["getGraphAsync"]> {
    return this.graph.getGraphAsync(config);
  }

  /** The graph as Mermaid text. `withStyles` is passed to LangGraph. */
  async drawMermaid(options?: { withStyles?: boolean }): Promise<string> {
    return (await this.getGraphAsync()).drawMermaid(options);
  }
}
