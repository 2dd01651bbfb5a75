// The page of the guide to web pages.
// #region all
import { Client } from "@langchain/langgraph-sdk";
import type { AgentEvent } from "keelson";
import type { ServedState } from "keelson/server";
import type { agent } from "./server.js";

const client = new Client<ServedState<typeof agent>, object, AgentEvent<typeof agent>>({ apiUrl: location.origin });
const show = (text: string) => document.querySelector("pre")?.append(text);

location.hash ||= (await client.threads.create()).thread_id;
const thread = location.hash.slice(1);
const { values } = await client.threads.getState(thread);
show(`Turns so far: ${values.turns ?? 0}`);

addEventListener("submit", async (submit) => {
  submit.preventDefault();
  const input = { messages: document.querySelector("input")?.value };
  for await (const { event, data } of client.runs.stream(thread, "agent", { input, streamMode: "custom" })) {
    if (event === "error") show(data.message);
    if (event !== "custom" || data.agent.length > 0) continue;
    if (data.type === "thinking") show(`\nTurn ${data.turn}: `);
    if (data.type === "text") show(data.text);
  }
});
// #endregion
