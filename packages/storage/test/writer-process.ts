// Opens each file that its parent names, and writes a thread to it.
import { emptyCheckpoint } from "@langchain/langgraph-checkpoint";
import { sqliteCheckpointer } from "keelson/sqlite";

process.on("message", async (path: string) => {
  const checkpointer = sqliteCheckpointer(path);
  let at = { configurable: { thread_id: `${process.pid}` } };
  for (let step = 0; step < 10; step++)
    at = await checkpointer.put(at, emptyCheckpoint(), { source: "loop", step, parents: {} }, {});
  await checkpointer.close();
  process.send("written");
});
process.send("ready");
