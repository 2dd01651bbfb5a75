// Holds thread "t" of the database named on the command line, and does what its parent asks.
import { emptyCheckpoint } from "@langchain/langgraph-checkpoint";
import { openAt } from "./open-at.ts";

const checkpointer = await openAt(process.argv[2], { leaseMs: Number(process.argv[3]) });
await checkpointer.leaseThread("t");
process.on("message", async (blockMs: number) => {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, blockMs);
  const writing = checkpointer.put(
    { configurable: { thread_id: "t" } },
    emptyCheckpoint(),
    { source: "loop", step: 0, parents: {} },
    {},
  );
  process.send(
    await writing.then(
      () => "written",
      ({ code }) => code,
    ),
  );
});
process.send("holding");
