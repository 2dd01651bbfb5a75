import { setTimeout as sleep } from "node:timers/promises";
import { Window } from "happy-dom";
import { createMiddleware, todoListMiddleware } from "keelson";
import { scriptedModel } from "keelson/testing";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { gate, say, serve, texts as textsIn, until } from "../../test/kit.ts";
import { ANSWER, APPROVE, breakingModel, DELEGATE, PLAN, THOUGHT, team, WRITE } from "../../test/team.ts";

// React needs a page. The network stays Node's own.
const page = new Window();
for (const [key, value] of Object.entries({ window: page, document: page.document, navigator: page.navigator }))
  vi.stubGlobal(key, value);
const { renderHook } = await import("@testing-library/react/pure");
const { useMessages, useStream } = await import("@langchain/react");

// React has work queued after an unmount, which must run while the page is still there.
afterAll(() => sleep(100));

function open(apiUrl: string, threadId?: string) {
  const hook = renderHook(() => {
    const stream: any = useStream({ apiUrl, apiKey: null as never, assistantId: "agent", threadId });
    return { stream, inner: useMessages(stream, [...stream.subagents.values()][0]) };
  });
  onTestFinished(hook.unmount);
  const stream = () => hook.result.current.stream;
  const texts = () => stream().messages.map(({ text }: any) => text);
  const settles = (check: () => unknown) => until(() => !stream().isLoading && check(), 8_000);
  return { stream, texts, settles, inner: () => hook.result.current.inner, unmount: hook.unmount };
}

test("useStream from @langchain/react shows todos, a subagent and an approval, which outlasts a reload", async () => {
  const { url } = await serve({ ...team(), middleware: [todoListMiddleware()] });
  const { stream, texts, settles, inner, unmount } = open(url);
  await stream().submit(say(PLAN));
  await settles(() => texts().length === 4);
  expect(stream().values.todos).toMatchObject([{ content: "Look" }]);

  await stream().submit(say(DELEGATE));
  await settles(() => texts().length === 8 && inner()[0]?.text === "Look around" && inner().length === 4);
  expect(texts().slice(4)).toEqual([DELEGATE, "", "All clear.", "Heard: All clear."]);
  expect([...stream().subagents.values()]).toMatchObject([{ name: "scout", status: "complete" }]);
  expect(stream().toolCalls).toMatchObject([
    { name: "write_todos", status: "finished" },
    { name: "task", status: "finished" },
  ]);

  await stream().submit(say(WRITE));
  await settles(() => stream().interrupt);
  const { threadId } = stream();
  unmount();
  const reloaded = open(url, threadId);
  await reloaded.settles(() => reloaded.stream().interrupt);
  expect(reloaded.stream().interrupt.value).toMatchObject({ actionRequests: [{ name: "write_file" }] });
  await reloaded.stream().respond(APPROVE, { interruptId: reloaded.stream().interrupt.id });
  await reloaded.settles(() => reloaded.texts().length === 12);
  expect([reloaded.stream().interrupt, reloaded.stream().error]).toEqual([undefined, undefined]);
  expect(reloaded.stream().values.files["/a.txt"].content).toBe("A");
});

test("it stops a run, and finds a live one again after a reload", async () => {
  const held = gate();
  const { url, client, thread } = await serve({ tools: [held.tool] });
  const stopped = await thread();
  const first = open(url, stopped);
  await until(() => !first.stream().isThreadLoading);
  void first.stream().submit(say("call hold"));
  await until(() => first.stream().toolCalls.length > 0);
  await first.stream().stop();
  await until(async () => (await client.runs.list(stopped))[0]?.status === "interrupted");

  const before = open(url);
  void before.stream().submit(say("call hold"));
  await held.reached(2);
  const { threadId } = before.stream();
  before.unmount();
  const { stream, texts, settles } = open(url, threadId);
  await until(() => stream().isLoading);
  held.open();
  await settles(() => texts().length === 4);
  expect(texts()).toEqual(["call hold", "", "held", "Heard: held"]);
});

test("it edits a message and regenerates a reply", async () => {
  let replies = 0;
  const { url, client } = await serve({ model: scriptedModel(() => `Reply ${++replies}`) });
  const { stream, texts, settles } = open(url);
  const before = async (place: number) => {
    const history = await client.threads.getHistory(stream().threadId, { limit: 100 });
    return history.find(({ values }: any) => values.messages.length === place).checkpoint.checkpoint_id;
  };
  const expectBoth = async (...expected: string[]) => {
    await settles(() => texts().includes(expected.at(-1)));
    const stored = textsIn((await client.threads.getState(stream().threadId)).values);
    expect([stored, texts(), stream().error]).toEqual([expected, expected, undefined]);
  };
  await stream().submit(say("one"));
  await stream().submit(say("two"));
  await expectBoth("one", "Reply 1", "two", "Reply 2");
  await stream().submit(say("deux"), { forkFrom: await before(2) });
  await expectBoth("one", "Reply 1", "deux", "Reply 3");
  await stream().submit(undefined, { forkFrom: await before(3) });
  await expectBoth("one", "Reply 1", "deux", "Reply 4");
  await stream().submit(say("un"), { forkFrom: await before(0) });
  await expectBoth("un", "Reply 5");
  await stream().submit(say("more"));
  await expectBoth("un", "Reply 5", "more", "Reply 6");
  await stream().submit(say("plus"), { forkFrom: await before(2) });
  await expectBoth("un", "Reply 5", "plus", "Reply 7");
});

test("it shows a retried reply once, with its reasoning", async () => {
  const neverEnds = createMiddleware({ name: "NeverEnds", afterAgent: () => new Promise<void>(() => {}) });
  const { stream, texts } = open((await serve({ model: await breakingModel(), middleware: [neverEnds] })).url);
  void stream().submit(say("hi"));
  await until(() => texts().includes(ANSWER));
  expect([texts(), stream().error]).toEqual([["hi", ANSWER], undefined]);
  expect(stream().messages[1].contentBlocks).toContainEqual(expect.objectContaining({ reasoning: THOUGHT }));
});

test("a bad input is the hook's error, and the thread is unchanged", async () => {
  const { url, client } = await serve();
  // The hook hears a run's end on two streams. A submit between the two would take the second for its own end.
  await client.runs.wait("t", "agent", { input: say("hi"), ifNotExists: "create" });
  const { stream, texts, settles } = open(url, "t");
  await settles(() => texts().length === 2);
  const before = await client.threads.getState("t");
  await stream().submit(say("again"), { forkFrom: "none" });
  await settles(() => stream().error);
  expect(stream().error).toMatchObject({ code: "no_such_checkpoint" });
  expect(await client.threads.getState("t")).toEqual(before);
});
