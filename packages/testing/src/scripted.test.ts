import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { createDeepAgent } from "keelson";
import { scriptedEndpoint, scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, onTestFinished, test } from "vitest";

describe("scriptedModel", () => {
  test("follows its script, and records what it was asked", async () => {
    const model = scriptedModel([[toolCall("write_file", { file_path: "/a.txt", content: "a" })], "Saved."]);
    const { messages } = await createDeepAgent({ model }).invoke({ messages: "Save it." });
    expect(messages.at(-1)?.text).toBe("Saved.");
    expect(model.requests.map(({ task, turn, results }) => [task, turn, results.length])).toEqual([
      ["Save it.", 0, 0],
      ["Save it.", 1, 1],
    ]);
    expect(model.requests[0]?.tools).toContain("write_file");
  });

  test("throws a scripted error, and says when the script has run out", async () => {
    const model = scriptedModel([new Error("Down.")]);
    await expect(model.invoke("hi")).rejects.toThrow("Down.");
    await expect(model.invoke("hi")).rejects.toMatchObject({ code: "SCRIPT_ENDED" });
  });

  test("streams the same message that it returns", async () => {
    const usage_metadata = { input_tokens: 3, output_tokens: 2, total_tokens: 5 };
    const fields = { content: " Two  words\n", tool_calls: [toolCall("ls", { path: "/" })], usage_metadata };
    const chunks: any[] = [];
    for await (const chunk of await scriptedModel([new AIMessage(fields)]).stream("hi")) chunks.push(chunk);
    expect(chunks.length).toBeGreaterThan(2);
    expect(chunks.reduce((whole, chunk) => whole.concat(chunk))).toMatchObject(fields);
  });

  test("counts summaries apart from turns, even when it records neither", async () => {
    const model = scriptedModel([], { summary: (_, index) => `Summary ${index}`, record: false });
    const texts = [(await model.invoke([new HumanMessage("a")])).text, (await model.invoke("b")).text];
    expect([texts, model.summaries, model.requests]).toEqual([["Summary 0", "Summary 1"], [], []]);
  });
});

describe("scriptedEndpoint", () => {
  const user = { role: "user", content: "hi" };
  const calls = (...ids) => ({
    role: "assistant",
    tool_calls: ids.map((id) => ({ id, function: { name: "ls", arguments: "{}" } })),
  });
  const result = (id) => ({ role: "tool", tool_call_id: id, content: "ok" });

  async function post(fields, options = {}, script: any = ["Hello."]) {
    const endpoint = await scriptedEndpoint(script, options);
    onTestFinished(endpoint.close);
    const body = JSON.stringify({ model: "any", messages: [user], ...fields });
    const response = await fetch(`${endpoint.baseURL}/chat/completions`, { method: "POST", body });
    return { ...endpoint, status: response.status, text: await response.text() };
  }

  test("answers a valid transcript", async () => {
    const { text, requests, violations } = await post({ messages: [user, calls("a", "b"), result("b"), result("a")] });
    expect([JSON.parse(text).choices[0].message.content, requests[0]?.results, violations]).toEqual([
      "Hello.",
      ["ok", "ok"],
      [],
    ]);
  });

  test.each([
    [{ messages: [user, calls("a")] }, "no result follows a"],
    [{ messages: [user, calls("a"), user] }, "comes before the result of a"],
    [{ messages: [user, result("a")] }, "answers no open call"],
    [{ messages: [user, calls("a"), result("a"), calls("a"), result("a")] }, "repeated call id"],
    [{ messages: [user, { role: "system", content: "late" }] }, "does not come first"],
    [{ messages: [{ role: "user", content: "\ud83d" }] }, "half of a character"],
    [{ messages: [{ role: "user", content: "" }] }, "has no content"],
    [{ tools: [{ function: { name: "notes.search" } }] }, "invalid or repeated"],
    [{ tool_choice: "auto" }, "without tools"],
  ])("refuses what a strict provider would (%#)", async (fields, reason) => {
    expect(await post(fields)).toMatchObject({
      status: 400,
      violations: [expect.stringContaining(reason)],
      requests: [],
    });
  });

  test("holds a client to its key and its window", async () => {
    expect((await post({}, { apiKey: "key" })).status).toBe(401);
    expect((await post({}, { contextWindow: 2 })).text).toContain("context_length_exceeded");
  });

  test("fails at once when the script throws or has run out", async () => {
    const throws = () => Promise.reject(new Error("A wrong script."));
    expect(await post({}, {}, throws)).toMatchObject({ status: 400, text: expect.stringContaining("A wrong script.") });
    expect(await post({}, {}, [])).toMatchObject({ status: 400, text: expect.stringContaining("no reply") });
  });
});
