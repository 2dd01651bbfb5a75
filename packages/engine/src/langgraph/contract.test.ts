// What the engine relies on that LangGraph does not document, tried on bare graphs. When an upgrade fails a test here,
// its name says what has changed, and its group names the file to mend.
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import {
  Annotation,
  Command,
  DeltaChannel,
  getConfig,
  InMemoryStore,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  Overwrite,
  Send,
  START,
  StateGraph,
  task,
} from "@langchain/langgraph";
import { describe, expect, test } from "vitest";
import { collect, resume, thread } from "../../test/kit.ts";
import {
  acceptedInput,
  CHANNEL,
  finishedTasks,
  isInterruptId,
  isStateChannel,
  pausesOf,
  schedulesCalls,
  schedulesWork,
  withAcceptedInput,
  writtenTo,
} from "./pending-writes.ts";
import {
  graphNamespaceOf,
  hasCheckpointer,
  isTask,
  nextAnswer,
  OWN_SIGNAL,
  outsideTask,
  readState,
  savingTo,
  stepOf,
  taskIdOf,
  withoutTask,
  withTaskState,
} from "./task-config.ts";
import {
  LatestValue,
  markAsMessagesReducer,
  NO_STREAM,
  overwriteIn,
  skippingRefusedWrites,
  toCommands,
} from "./updates.ts";

const append = (log, more) => {
  if (more.includes("bad")) throw new Error("refused");
  return [...log, ...more];
};
const LOG = Annotation.Root({ log: Annotation({ reducer: append, default: () => [] }) });

/** A graph of one node. With `sends`, the node runs once for each, in parallel. */
function graphOf(node, { state = LOG, sends, ...options } = {}) {
  const builder = new StateGraph(state).addNode("node", node);
  if (sends) builder.addConditionalEdges(START, () => sends.map((each) => new Send("node", each)));
  else builder.addEdge(START, "node");
  return builder.compile({ checkpointer: new MemorySaver(), ...options });
}
const latest = (graph) => graph.checkpointer.getTuple(thread());
const history = async (graph) => (await collect(graph.checkpointer.list(thread()))).reverse();
const go = (graph, config = {}) => graph.invoke({ log: ["in"] }, thread("t", config));
const asking = ({ ask }) => ({ log: [ask ? interrupt(ask) : "quiet"] });

describe("pending-writes.ts", () => {
  test("an input is stored under __start__, and work that is left under branch:to: channels", async () => {
    const graph = graphOf(() => ({}));
    await go(graph);
    const checkpoints = (await history(graph)).map(({ checkpoint }) => checkpoint);
    expect(checkpoints.map(acceptedInput)).toEqual([{ log: ["in"] }, undefined, undefined]);
    expect(checkpoints.map(schedulesWork)).toEqual([true, true, false]);
    expect(Object.keys(checkpoints[2].channel_versions).filter(isStateChannel)).toEqual(["log"]);
  });

  test("a checkpoint that is given a newer __start__ merges it on continuing, and drops it for a new input", async () => {
    for (const [input, log] of [
      [null, "added"],
      [{ log: ["new"] }, "new"],
    ]) {
      const graph = graphOf(() => ({}));
      await go(graph);
      const { parentConfig, checkpoint, metadata } = await latest(graph);
      await graph.checkpointer.put(parentConfig, withAcceptedInput(checkpoint, { log: ["added"] }, 9), metadata, {
        [START]: 9,
      });
      expect((await graph.invoke(input, thread())).log).toEqual(["in", log]);
    }
  });

  test("Sends are stored under __pregel_tasks, and a pause stays under __interrupt__ after its task has finished", async () => {
    const graph = graphOf(asking, { sends: [{ ask: "a" }, { ask: "b" }] });
    await go(graph);
    const [a, b] = pausesOf(await latest(graph)).waiting.sort((x, y) => x.value.localeCompare(y.value));
    expect([schedulesCalls((await latest(graph)).checkpoint), isInterruptId(a.id)]).toEqual([true, true]);
    await graph.invoke(resume({ [a.id]: "yes" }), thread());
    expect(writtenTo(await latest(graph), CHANNEL.interrupt)).toHaveLength(2);
    expect([pausesOf(await latest(graph)).waiting, finishedTasks(await latest(graph)).size]).toEqual([[b], 1]);
  });

  test("an answer is stored under __resume__, with the pause's id as its task, before the node runs", async () => {
    let seen;
    const graph = graphOf(async () => {
      interrupt("a");
      seen = pausesOf(await latest(graph));
    });
    const [{ id }] = (await go(graph)).__interrupt__;
    await graph.invoke(resume({ [id]: "yes" }), thread());
    expect(seen).toEqual({ waiting: [], answered: { [id]: "yes" } });
  });

  test("a task() stores its result under __return__, and a failed node its error under __error__", async () => {
    const graph = graphOf(async () => Promise.reject(new Error(await task("step", () => "result")())));
    await expect(go(graph)).rejects.toThrow("result");
    expect(writtenTo(await latest(graph), CHANNEL.returned)).toEqual(["result"]);
    expect(writtenTo(await latest(graph), CHANNEL.error)).toHaveLength(1);
  });

  test("a new input discards the finished tasks of an unfinished step, and updateState commits them", async () => {
    const [left, updated] = [0, 1].map(() => graphOf(asking, { sends: [{ ask: "a" }, {}] }));
    await Promise.all([go(left), go(updated)]);
    await left.invoke({ log: ["new"] }, thread("t", { interruptBefore: "*" }));
    await updated.updateState(thread(), { log: ["new"] }, "node");
    expect((await left.getState(thread())).values.log).toEqual(["in", "new"]);
    expect((await updated.getState(thread())).values.log).toEqual(["in", "quiet", "new"]);
  });
});

describe("task-config.ts", () => {
  test("a task has __pregel_read, __pregel_task_id, __pregel_checkpointer and langgraph_step", async () => {
    let seen;
    const node = (_, config) => {
      seen = { config, state: readState(config, ["log"]) };
    };
    const graph = graphOf(node, { sends: [{}] });
    await go(graph);
    const { config, state } = seen;
    expect([isTask(config), isTask(thread()), hasCheckpointer(config), stepOf(config)]).toEqual([true, false, true, 1]);
    expect([state, [...finishedTasks((await history(graph))[1])]]).toEqual([{ log: ["in"] }, [taskIdOf(config)]]);
    expect(withoutTask(config)).toEqual({ thread_id: "t" });
    await go(graphOf(node, { checkpointer: undefined }));
    expect(hasCheckpointer(seen.config)).toBe(false);
  });

  test("a subgraph's namespace ends in its caller's task id, and its tasks add a part after a bar", async () => {
    const inner = graphOf((_, config) => ({ log: [graphNamespaceOf(config)] }), { checkpointer: undefined });
    const outer = graphOf(async (_, config) => ({ log: [taskIdOf(config), ...(await inner.invoke({ log: [] })).log] }));
    const [, id, checkpoint_ns] = (await go(outer)).log;
    expect(checkpoint_ns).toBe(`node:${id}`);
    const configurable = { thread_id: "t", checkpoint_ns, ...savingTo(outer.checkpointer) };
    expect((await outer.getState({ configurable })).values.log).toEqual([checkpoint_ns]);
  });

  test("__pregel_scratchpad holds the answers that interrupt() has yet to return", async () => {
    const graph = graphOf(() => ({ log: [nextAnswer(), interrupt("a"), nextAnswer() ?? "none"] }));
    const [{ id }] = (await go(graph)).__interrupt__;
    expect((await graph.invoke(resume({ [id]: "yes" }), thread())).log).toEqual(["in", "yes", "yes", "none"]);
  });

  test("__pregel_checkpointer replaces the graph's saver for one call", async () => {
    const [graph, other] = [graphOf(() => ({})), new MemorySaver()];
    await graph.invoke({ log: [] }, { configurable: { thread_id: "t", ...savingTo(other) } });
    expect([await latest(graph), await other.getTuple(thread())].map(Boolean)).toEqual([false, true]);
  });

  test("without __pregel_abort_signals, the nodes of a subgraph see the signal that it was given", async () => {
    const own = new AbortController();
    let aborted;
    const inner = graphOf(
      (_, { signal }) => {
        own.abort();
        aborted = signal.aborted;
      },
      { checkpointer: undefined },
    );
    const node = (_, { configurable }) =>
      inner
        .invoke({ log: [] }, { signal: own.signal, configurable: { ...configurable, ...OWN_SIGNAL } })
        .catch(() => ({}));
    await go(graphOf(node), { signal: new AbortController().signal });
    expect(aborted).toBe(true);
  });

  test("the current task is found through AsyncLocalStorage, and its store wraps the graph's", async () => {
    const [store, sent] = [new InMemoryStore(), []];
    const useTask = () => {
      const { configurable, store } = getConfig();
      configurable.__pregel_send([["log", configurable.__pregel_read("log")]]);
      return store;
    };
    let seen;
    const node = (_, { configurable }) => {
      const inside = withTaskState({ log: ["mine"] }, (writes) => sent.push(...writes), useTask);
      seen = [typeof configurable.__pregel_send, isTask(outsideTask(getConfig)), inside === store];
    };
    await go(graphOf(node, { store }));
    expect([seen, sent]).toEqual([["function", false, true], [["log", ["mine"]]]]);
  });
});

describe("updates.ts", () => {
  test("a list of Commands writes in order, and the messages of a plain update are streamed", async () => {
    const writes = [
      ["log", ["a"]],
      ["messages", [new AIMessage({ id: "m", content: "hi" })]],
      ["log", ["b"]],
    ];
    const graph = graphOf(() => toCommands(writes, []), {
      state: Annotation.Root({ ...LOG.spec, ...MessagesAnnotation.spec }),
    });
    const chunks = await collect(graph.stream({ log: [] }, thread("t", { streamMode: "messages" })));
    expect([chunks.map(([{ text }]) => text), (await graph.getState(thread())).values.log]).toEqual([
      ["hi"],
      ["a", "b"],
    ]);
  });

  test("the tag nostream keeps a model's tokens out of the message stream", async () => {
    const graph = graphOf(async () => {
      await new FakeListChatModel({ responses: ["a"] }).invoke("q", { tags: [NO_STREAM] });
      await new FakeListChatModel({ responses: ["b"] }).invoke("q");
    });
    const chunks = await collect(graph.stream({ log: [] }, thread("t", { streamMode: "messages" })));
    expect(chunks.map(([{ text }]) => text).join("")).toBe("b");
  });

  test.each([new Overwrite(["only"]), { __overwrite__: ["only"] }, { type: "__overwrite__", value: ["only"] }])(
    "%o skips the reducer",
    async (log) => {
      expect([(await go(graphOf(() => ({ log })))).log, overwriteIn(log)]).toEqual([["only"], { value: ["only"] }]);
    },
  );

  test("messages for a delta channel get ids if its reducer has the mark langgraph.messages_delta_reducer", async () => {
    const reducer = (list, writes) => [...list, ...writes.flat()];
    markAsMessagesReducer(reducer);
    const graph = graphOf(() => ({}), { state: { messages: new DeltaChannel(reducer) } });
    expect((await graph.invoke({ messages: [new HumanMessage("hi")] }, thread())).messages[0].id).toBeTruthy();
  });

  test("LastValue keeps its value in a list of one, so that a subclass can take the last of parallel writes", async () => {
    const graph = graphOf(({ n }) => ({ n }), { state: { n: new LatestValue() }, sends: [{ n: 1 }, { n: 2 }] });
    await graph.invoke({ n: 0 }, thread());
    expect((await graph.getState(thread())).values).toEqual({ n: 2 });
  });

  test("a write is stored before it is reduced, and a copy of a graph can be given other channels", async () => {
    const graph = graphOf(({ word }) => new Command({ update: { log: [word] } }), {
      sends: [{ word: "bad" }, { word: "good" }],
    });
    await expect(go(graph)).rejects.toThrow("refused");
    expect((await skippingRefusedWrites(graph, ["log"], () => true).getState(thread())).values.log).toEqual([
      "in",
      "good",
    ]);
    await expect(graph.getState(thread())).rejects.toThrow("refused");
  });
});
