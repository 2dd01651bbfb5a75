import { setTimeout as sleep } from "node:timers/promises";
import { Window } from "happy-dom";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { gate, say, serve, texts, until } from "../test/kit.ts";

// React needs a page. The network stays Node's own.
const page = new Window();
vi.stubGlobal("window", page);
vi.stubGlobal("document", page.document);
vi.stubGlobal("navigator", page.navigator);
const { renderHook } = await import("@testing-library/react/pure");
const { useStream } = await import("@langchain/langgraph-sdk/react");

// React has work queued after an unmount, which must run while the page is still there.
afterAll(() => sleep(100));

function open(apiUrl: string, options: object = {}) {
  const hook = renderHook(() => useStream<any>({ apiUrl, apiKey: null as never, assistantId: "agent", ...options }));
  onTestFinished(hook.unmount);
  const stream = () => hook.result.current;
  const settles = (check: () => unknown) => until(() => !stream().isLoading && check());
  return { stream, settles, unmount: hook.unmount };
}

test.for([false, true])("useStream talks, pauses and resumes (fetchStateHistory: %s)", async (fetchStateHistory) => {
  const { url } = await serve({ interruptOn: { write_file: true } });
  const events: any[] = [];
  const { stream, settles } = open(url, { fetchStateHistory, onCustomEvent: (event: any) => events.push(event) });
  expect(stream().messages).toEqual([]);
  await stream().submit(say("hello there"));
  await settles(() => stream().messages.length === 2);
  expect(texts(stream())).toEqual(["hello there", "Heard: hello there"]);
  expect(events.at(-1)).toMatchObject({ type: "done", status: "finished" });

  await stream().submit(say('call write_file {"file_path":"/a.txt","content":"A"}'));
  await settles(() => stream().interrupt);
  expect(stream().interrupt?.value).toMatchObject({ actionRequests: [{ name: "write_file" }] });
  await stream().submit(null, { command: { resume: { decisions: [{ type: "approve" }] } } });
  await settles(() => stream().messages.length === 6);
  expect([stream().interrupt, stream().error]).toEqual([undefined, undefined]);
  expect(stream().values.files).toHaveProperty(["/a.txt", "content"], "A");
});

test("useStream stops a run", async () => {
  const held = gate();
  const { url, client, thread } = await serve({ tools: [held.tool] });
  const threadId = await thread();
  const { stream } = open(url, { threadId });
  void stream().submit(say("call hold"));
  await held.reached();
  await stream().stop();
  await until(async () => (await client.runs.list(threadId))[0]?.status === "interrupted");
  expect(stream().error).toBeUndefined();
});

test("useStream finds its run again after a reload", async () => {
  const held = gate();
  const { url, thread } = await serve({ tools: [held.tool] });
  const options = { threadId: await thread(), reconnectOnMount: true };
  const before = open(url, options);
  void before.stream().submit(say("call hold"));
  await held.reached();
  await until(() => page.sessionStorage.length > 0);
  before.unmount();

  const { stream, settles } = open(url, options);
  await until(() => stream().isLoading);
  held.open();
  await settles(() => stream().messages.length === 4);
  expect(texts(stream())).toEqual(["call hold", "", "held", "Heard: held"]);
});
