import { randomUUID } from "node:crypto";
import { HumanMessage } from "@langchain/core/messages";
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
  RunConfig,
  StreamChunk,
  StreamConfig,
} from "./contract/agent-types.ts";
import { KeelsonError } from "./contract/errors.ts";
import type { AgentInfo, AgentSpec, ToolContext } from "./contract/middleware.ts";
import type { BaseUpdate, State } from "./contract/state.ts";
import { assemble } from "./graph/assemble.ts";
import { NO_STREAM } from "./graph/call-model.ts";
import { type AgentGraph, type Compiled, compile } from "./graph/compile.ts";
import type { Run } from "./graph/run.ts";
import { pausesOf, type SavedStep } from "./langgraph/pending-writes.ts";
import { compactWrites, editThread } from "./run/edit.ts";
import { type HeldThread, holdThread, isNested, refuseOwnRun, threadIdOf } from "./run/hold-thread.ts";
import { prepareInput, prepareMessages } from "./run/input.ts";
import { liveStream } from "./run/live-stream.ts";
import { runNested } from "./run/nested.ts";
import { recoveredWrites } from "./run/recover.ts";
import { type Launch, startRun } from "./run/start.ts";
import { runInside, type SubagentOutcome } from "./run/subagent.ts";
import { applyWrites } from "./state/writes.ts";
import { activeRun } from "./thread/lock.ts";
import { storeInbox } from "./thread/run-saver.ts";

type EventFilter = Parameters<AgentGraph["streamEvents"]>[2];

/** A middleware stack compiled to a graph. One agent serves any number of threads at once. */
export class Agent<T extends AgentTypes = AgentTypes> {
  /** The compiled LangGraph graph. Running it directly skips the thread lock, the journal and `prepareInput`. */
  readonly graph: AgentGraph;
  readonly spec: AgentSpec;
  readonly #compiled: Compiled;
  #defaults: RunConfig<T> = {};

  constructor(spec: AgentSpec) {
    const agent = assemble(spec);
    this.spec = spec;
    this.#compiled = { agent, ...compile(agent, spec) };
    this.graph = this.#compiled.graph;
  }

  /** The assembled agent, as its middleware see it. */
  get info(): AgentInfo {
    return this.#compiled.agent;
  }

  get checkpointer(): BaseCheckpointSaver | undefined {
    return typeof this.graph.checkpointer === "object" ? this.graph.checkpointer : undefined;
  }

  set checkpointer(checkpointer: BaseCheckpointSaver | undefined) {
    this.graph.checkpointer = checkpointer;
    this.spec.checkpointer = checkpointer;
  }

  get store(): BaseStore | undefined {
    return this.graph.store;
  }

  set store(store: BaseStore | undefined) {
    this.graph.store = store;
    this.spec.store = store;
  }

  /** A copy of the agent that applies this config to every run. */
  withConfig(config: RunConfig<T>): this {
    const copy: this = Reflect.construct(this.constructor, [{ ...this.spec }]);
    copy.#defaults = this.#config(config);
    return copy;
  }

  #config(config: RunConfig<T> = {}): RunConfig<T> {
    return mergeConfigs(this.#defaults, config) as RunConfig<T>;
  }

  #thread<R>(
    given: RunConfig<T> | undefined,
    work: (thread: HeldThread) => Promise<R>,
    left?: AbortSignal,
  ): Promise<R> {
    const config = this.#config(given);
    return holdThread(this, this.checkpointer, config, [config.signal, left], work);
  }

  async #run<R>(input: unknown, given: RunConfig<T> | undefined, launch: Launch<R>, left?: AbortSignal): Promise<R> {
    const { agent, graph } = this.#compiled;
    const outputKeys = [...agent.fields.keys()].filter((key) => !key.startsWith("_"));
    const config = { outputKeys, ...given };
    const merged = this.#config(config);
    if (isNested(merged)) return runNested(this.#compiled, merged, input, launch, left);
    return this.#thread(config, (thread) => startRun(agent, graph, thread, input, launch), left);
  }

  /** Runs until the model answers, a limit is reached or the run pauses. */
  async invoke(input: AgentInput<T>, config?: RunConfig<T>): Promise<AgentResult<T>> {
    return (await this.#run(input, config, (ready, options) => this.graph.invoke(ready, options))) as AgentResult<T>;
  }

  #pump<Chunk>(
    input: unknown,
    config: RunConfig<T> | undefined,
    open: Launch<AsyncIterable<unknown>>,
  ): IterableReadableStream<Chunk> {
    return liveStream<Chunk>((push, left) => {
      const launch: Launch<void> = async (ready, options) => {
        for await (const chunk of await open(ready, options)) push(chunk as Chunk);
      };
      return this.#run(input, config, launch, left);
    });
  }

  /** Runs, and streams in LangGraph's modes. Leaving the loop aborts the run. */
  async stream<
    const Mode extends StreamMode | readonly StreamMode[] = "updates",
    const Subgraphs extends boolean = false,
  >(
    input: AgentInput<T>,
    config?: StreamConfig<T, Mode, Subgraphs>,
  ): Promise<IterableReadableStream<StreamChunk<T, Mode, Subgraphs>>> {
    return this.#pump(input, config, (ready, options) => this.graph.stream(ready, options));
  }

  /** Runs, and streams Keelson's typed events. Leaving the loop aborts the run. */
  events(input: AgentInput<T>, config?: RunConfig<T>): IterableReadableStream<EventOf<T>> {
    const listener = config?.onEvent ?? this.#defaults.onEvent;
    return liveStream<EventOf<T>>((push, left) => {
      const onEvent = (event: EventOf<T>): void => {
        push(event);
        listener?.(event);
      };
      return this.#run(input, { ...config, onEvent }, (ready, options) => this.graph.invoke(ready, options), left);
    });
  }

  /** Runs, and streams LangChain's callback events. */
  streamEvents(input: AgentInput<T>, config: RunConfig<T> & { version: "v3" }): Promise<GraphRunStream<AgentResult<T>>>;
  streamEvents(
    input: AgentInput<T>,
    config?: RunConfig<T> & { version?: "v1" | "v2" },
    filter?: EventFilter,
  ): IterableReadableStream<StreamEvent>;
  streamEvents(input: AgentInput<T>, config?: RunConfig<T> & { version?: string }, filter?: EventFilter): unknown {
    if (config?.version !== "v3") {
      const shown = { ...filter, excludeTags: [NO_STREAM, ...(filter?.excludeTags ?? [])] };
      return this.#pump(input, config, async (ready, options) =>
        this.graph.streamEvents(ready, { version: "v2", ...options }, shown),
      );
    }
    return new Promise((resolve, reject) => {
      const launch: Launch<unknown> = async (ready, options) => {
        const stream = await this.graph.streamEvents(ready, { ...options, version: "v3" });
        resolve(stream);
        return stream.output;
      };
      this.#run(input, config, launch).catch(reject);
    });
  }

  /** Checks an input and passes it through the `prepareInput` hooks, for a caller that must store it before it runs. */
  async prepare(input: AgentInput<T>, config?: RunnableConfig): Promise<AgentInput<T>> {
    const saved = config && (await this.#saved(this.#config(config)));
    const { resume, update = null } = await prepareInput(this.#compiled.agent, input, saved);
    return (isCommand(input) ? new Command({ resume, update: update ?? undefined }) : update) as AgentInput<T>;
  }

  /** Runs this agent as a subagent of the tool call `caller`, sharing the named state keys. */
  runInside(caller: ToolContext, input: BaseUpdate, shared: readonly string[] = []): Promise<SubagentOutcome> {
    return runInside(this.#compiled, input, caller, shared);
  }

  #saver(): BaseCheckpointSaver {
    if (this.checkpointer) return this.checkpointer;
    throw new KeelsonError("MISSING_CHECKPOINTER", "This agent stores no threads. Create it with a checkpointer.");
  }

  #saved(config: RunnableConfig): ReturnType<BaseCheckpointSaver["getTuple"]> {
    const { checkpoint_id, checkpoint_ns = "" } = config.configurable ?? {};
    return this.#saver().getTuple({ configurable: { thread_id: threadIdOf(config), checkpoint_ns, checkpoint_id } });
  }

  /** The thread's state, with the results of an unfinished step, and only the interrupts that still wait. */
  async getState(given: RunnableConfig, options?: { subgraphs?: boolean }): Promise<AgentSnapshot<T>> {
    const { agent } = this.#compiled;
    const config = this.#config(given);
    this.#saver();
    const snapshot = await this.graph.getState(
      { configurable: { ...config.configurable, thread_id: threadIdOf(config) } },
      options,
    );
    const saved: SavedStep = snapshot.tasks.length > 0 ? await this.#saved(snapshot.config) : undefined;
    const waiting = new Set(pausesOf(saved).waiting.map(({ id }) => id));
    const tasks = snapshot.tasks.map((task) => ({
      ...task,
      interrupts: task.interrupts.filter(({ id }) => waiting.has(id)),
    }));
    const values = applyWrites(
      agent.fields,
      snapshot.values,
      await recoveredWrites(agent, snapshot.values as State, saved),
    );
    return { ...snapshot, tasks, values } as AgentSnapshot<T>;
  }

  /** The pauses of a thread that wait for an answer. */
  async pendingInterrupts(config: RunnableConfig): Promise<Interrupt<unknown>[]> {
    return pausesOf(await this.#saved(this.#config(config))).waiting;
  }

  /** The thread's checkpoints, newest first. */
  getStateHistory(
    given: RunnableConfig,
    options?: Parameters<AgentGraph["getStateHistory"]>[1],
  ): AsyncIterableIterator<AgentSnapshot<T>> {
    this.#saver();
    const config = this.#config(given);
    const configurable = { ...config.configurable, thread_id: threadIdOf(config) };
    return this.graph.getStateHistory({ ...config, configurable }, options) as AsyncIterableIterator<AgentSnapshot<T>>;
  }

  #edit<R>(config: RunConfig<T>, work: (thread: HeldThread) => Promise<R>): Promise<R> {
    refuseOwnRun(activeRun(this.#saver(), threadIdOf(this.#config(config))));
    return this.#thread(config, work);
  }

  /** Merges values into a thread. It then goes on from where it stood, or from after `asNode`. */
  async updateState(
    config: RunConfig<T>,
    values: (BaseUpdate & T["update"]) | null,
    asNode?: string,
  ): Promise<RunnableConfig> {
    const { agent } = this.#compiled;
    return this.#edit(config, async (thread) => {
      const change = async (): Promise<[string, unknown][]> =>
        Object.entries((await prepareInput(agent, values, thread.saved)).update ?? {});
      return (await editThread(this.#compiled, thread, change, asNode)) ?? thread.saved?.config ?? config;
    });
  }

  /** Summarizes the thread now. Resolves to false if there was nothing to summarize. */
  async compact(config: RunConfig<T>): Promise<boolean> {
    return this.#edit(config, async (thread) => {
      thread.run.listener = config.onEvent;
      return (await editThread(this.#compiled, thread, compactWrites)) !== undefined;
    });
  }

  /**
   * Gives the model a message at its next turn, and cancels nothing. Resolves to true if a run of this
   * process has the thread; otherwise the message is stored for the next run.
   */
  async steer(text: string, given: RunnableConfig): Promise<boolean> {
    const config = this.#config(given);
    const additional_kwargs = { lc_source: "steer", sent_at: performance.timeOrigin + performance.now() };
    const messages = await prepareMessages(this.#compiled.agent, [
      new HumanMessage({ id: randomUUID(), content: text, additional_kwargs }),
    ]);
    const run = activeRun<Run>(this.checkpointer ?? this, threadIdOf(config));
    if (run && !run.signal.aborted && !run.saver?.closed) {
      for (const message of messages) run.inbox.set(message.id, message);
      if (run.saver?.saved) await storeInbox(run.saver, run.saver.saved, messages);
      return true;
    }
    this.#saver();
    return this.#thread({ ...config, ifBusy: "wait" }, async ({ saved, run: own }) => {
      if (!saved || !own.saver)
        throw new KeelsonError("THREAD_NOT_FOUND", "There is no such thread to steer. Send it a message.");
      await storeInbox(own.saver, saved.config, messages);
      return false;
    });
  }

  get builder(): AgentGraph["builder"] {
    return this.graph.builder;
  }

  getGraphAsync(config?: RunnableConfig): ReturnType<AgentGraph["getGraphAsync"]> {
    return this.graph.getGraphAsync(config);
  }

  /** The graph as Mermaid text. */
  async drawMermaid(options?: { withStyles?: boolean }): Promise<string> {
    return (await this.getGraphAsync()).drawMermaid(options);
  }
}
