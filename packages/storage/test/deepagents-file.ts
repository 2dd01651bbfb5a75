import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { createDeepAgent } from "deepagents";
import { scriptedModel, toolCall } from "keelson/testing";
import { todoListMiddleware } from "langchain";
import { on, say, TODOS } from "./agents.ts";
import { newFile } from "./places.ts";

/** A file with the thread "old", as deepagents and the stock SqliteSaver write it. */
export async function deepagentsFile() {
  const path = newFile();
  const checkpointer = SqliteSaver.fromConnString(path);
  const model = scriptedModel([
    [
      toolCall("write_todos", { todos: TODOS }),
      toolCall("write_file", { file_path: "/notes.md", content: "one\ntwo\0" }),
    ],
    "Noted.",
  ]);
  await createDeepAgent({ model, checkpointer, middleware: [todoListMiddleware()] }).invoke(
    say("Take notes"),
    on("old"),
  );
  checkpointer.db.close();
  return path;
}
