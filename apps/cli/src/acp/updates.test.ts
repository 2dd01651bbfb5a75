import { AIMessage } from "@langchain/core/messages";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { replayOf } from "./updates.ts";

test("a loaded call that has no result is pending only if the thread waits", () => {
  const messages = [new AIMessage({ content: "", tool_calls: [toolCall("execute", { command: "sleep 9" })] })];
  expect([true, false].flatMap((isWaiting) => replayOf(messages, "/work", isWaiting))).toMatchObject([
    { status: "pending" },
    { status: "failed" },
  ]);
});
