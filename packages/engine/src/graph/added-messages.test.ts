import { HumanMessage, RemoveMessage } from "@langchain/core/messages";
import { Command, REMOVE_ALL_MESSAGES } from "@langchain/langgraph";
import { isFromUser } from "keelson/middleware";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { setUp, spyTool, texts } from "../../test/kit.ts";

const note = () => ({ messages: [new HumanMessage("A note")] });
const removal = (id) => new RemoveMessage({ id });
const wrapModelCall = (request, handler) => handler(request).then(() => new Command({ update: note() }));

async function usersWords(hooks, result = () => "ok" as unknown) {
  const options = { middleware: [{ name: "adds", ...hooks }], tools: [spyTool("work", result as never)] };
  const { messages } = await setUp([[toolCall("work")], "done"], options).run();
  return [texts(messages.filter(isFromUser)), texts(messages).includes("A note")];
}

test.each([
  ["beforeAgent", { beforeAgent: note }],
  ["beforeModel", { beforeModel: () => ({ messages: "A note" }) }],
  ["afterAgent", { afterAgent: ({ messages }) => ({ messages: [...messages, { role: "user", content: "A note" }] }) }],
  ["a wrapper", { wrapModelCall }],
  [
    "a hook that rewrites the list",
    { beforeAgent: ({ messages }) => ({ messages: [removal(REMOVE_ALL_MESSAGES), "A note", ...messages] }) },
  ],
])("what %s adds is not the user's", async (_, hooks) => {
  expect(await usersWords(hooks)).toEqual([["go"], true]);
});

test("what a tool adds is not the user's", async () => {
  expect(await usersWords({}, () => new Command({ update: note() }))).toEqual([["go"], true]);
});

test.each([
  ({ id }) => [new HumanMessage({ id, content: "A note" })],
  ({ id }) => [removal(id), "A note"],
  () => [removal(REMOVE_ALL_MESSAGES), "A note"],
])("a request that a hook rewords is still the user's (%#)", async (reword) => {
  const beforeAgent = ({ messages }) => ({ messages: reword(messages[0]) });
  expect(await usersWords({ beforeAgent })).toEqual([["A note"], true]);
});
