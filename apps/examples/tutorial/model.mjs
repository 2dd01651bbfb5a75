// A stand-in for a language model. It has fixed replies to the tutorial's questions, and knows nothing else.
import { isFromUser } from "keelson/middleware";
import { scriptedModel, toolCall } from "keelson/testing";

const read = (file_path) => [toolCall("read_file", { file_path })];
const delegate = (description) => toolCall("task", { subagent_type: "reader", description });
const todos = (status) => toolCall("write_todos", { todos: [{ content: "Read up on Redis", status }] });
const loss = (time) => `With its append-only file, "a power cut loses about a ${time} of writes" [Redis](/redis.md).`;

const replies = {
  "How does SQLite survive a crash?": [read("/sqlite.md"), "It copies each page to a journal before it changes it."],
  "And Redis?": [
    [todos("in_progress")],
    [delegate("How does Redis recover?")],
    [todos("completed")],
    "Redis keeps no such journal. It loads a snapshot, or replays an append-only file.",
  ],
  "How does Redis recover?": [read("/redis.md"), "From a snapshot or an append-only file."],
  "How much can Redis lose?": [read("/redis.md"), loss("minute"), loss("second")],
  "Save that in /report.md.": [
    [toolCall("write_file", { file_path: "/report.md", content: loss("second") })],
    "It is saved in /report.md.",
  ],
  "Can a failover lose writes?": [[delegate("How does Redis replicate?")], "Yes, since replication is asynchronous."],
  "How does Redis replicate?": [read("/redis.md"), "Asynchronously."],
  "How do I back up SQLite?": [read("/sqlite.md"), "Use the online backup API, or VACUUM INTO."],
};

export const model = scriptedModel(({ messages }) => {
  const asked = messages.findLastIndex(isFromUser);
  const turn = messages.slice(asked).filter(({ type }) => type === "ai").length;
  return replies[messages[asked].text]?.[turn] ?? "This script has no reply to that. Name a real model in model.mjs.";
});
