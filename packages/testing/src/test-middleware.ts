import { checkOptions, isRecord } from "@keelson/common";
import {
  Agent,
  type AgentInput,
  type AgentResult,
  type AgentTypes,
  type AnyMiddleware,
  type DeclaredEvent,
  type EventOf,
  type StackContext,
  type StackEvents,
  type StackState,
  type StackUpdate,
  type Tool,
} from "@keelson/engine";
import { Command, MemorySaver } from "@langchain/langgraph";
import { type Script, type ScriptedRequest, scriptedModel } from "./scripted-model.ts";

interface TypesOf<Tested> extends AgentTypes {
  state: StackState<[Tested]>;
  update: StackUpdate<[Tested]>;
  context: StackContext<[Tested]>;
  event: DeclaredEvent<StackEvents<[Tested]>>;
}

/** The options of `testMiddleware`. */
interface TestOptions<T extends AgentTypes> {
  /** What the model says. Default: one answer, with no call. */
  script?: Script;
  /** Tools to offer beside the middleware's own. Default: none. */
  tools?: readonly Tool[];
  /** Messages, and state to start from. Default: one short user message. */
  input?: NonNullable<AgentInput<T>>;
  /** The run's `context`. */
  context?: T["context"];
}

/** What one run of `testMiddleware` did, and ways to go on from it. */
interface TestRun<T extends AgentTypes> {
  /** The state at the end or at a pause, with the keys that start with `_`. */
  state: AgentResult<T> & T["state"];
  /** What the model has been sent so far. */
  requests: ScriptedRequest[];
  /** The events of this run. */
  events: EventOf<T>[];
  /** Answers the pause that this run ended at. */
  resume(answer: unknown): Promise<TestRun<T>>;
  /** Runs again on the same thread. */
  send(input: NonNullable<AgentInput<T>>): Promise<TestRun<T>>;
}

/** Runs one middleware on the real engine, with a scripted model, a thread in memory and no other middleware. */
export async function testMiddleware<Tested extends AnyMiddleware>(
  middleware: Tested,
  options: TestOptions<TypesOf<Tested>> = {},
): Promise<TestRun<TypesOf<Tested>>> {
  checkOptions("testMiddleware", options, ["script", "tools", "input", "context"]);
  const { script = () => "Done.", tools, input = {}, context } = options;
  const model = scriptedModel(script);
  const agent = new Agent({ model, tools, middleware: [middleware], checkpointer: new MemorySaver() });
  const thread = { configurable: { thread_id: "test" } };

  const send = async (given: object): Promise<TestRun<AgentTypes>> => {
    const events: EventOf<AgentTypes>[] = [];
    const result = await agent.invoke(given, { ...thread, context, onEvent: (event) => events.push(event) });
    const state = { ...(await agent.getState(thread)).values, ...result };
    return { state, requests: model.requests, events, send, resume: (resume) => send(new Command({ resume })) };
  };
  // What is no object goes to the engine as it is, to be refused there.
  return (await send(isRecord(input) ? { messages: "Begin.", ...input } : input)) as TestRun<TypesOf<Tested>>;
}
