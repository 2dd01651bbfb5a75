import { once } from "node:events";
import { createDeepAgent } from "keelson";
import { UsageError } from "../exit.ts";
import type { StoreFlags } from "../flags.ts";
import { OfflineModel } from "../offline/model.ts";
import { requestLines, requestTable } from "../render/requests.ts";
import { printJson } from "../render/view.ts";
import { canvasOf, count, safe, writeLines } from "../terminal/text.ts";
import { Database, shellWord } from "../workspace/database.ts";

const WHY = "They are from an earlier release, were run with recordRequests: false, or were pruned.";

/** Lists a thread's requests, or prints the one of this number in full. */
export function requests(id: string, number: number | undefined, { db, json }: StoreFlags): Promise<void> {
  return new Database(db).use(async (database) => {
    await database.require(id);
    const reader = createDeepAgent({ model: new OfflineModel(), checkpointer: database.checkpointer });
    const { requests: all, unrecorded } = await reader.getRequests({ configurable: { thread_id: id } });
    const lacking = `Thread "${id}" has no record of the requests of ${count(unrecorded, "turn")}. ${WHY}`;
    if (all.length === 0 && unrecorded > 0) throw new Error(lacking);
    const chosen = number === undefined ? all : all.slice(number - 1, number);
    const [first] = chosen;
    if (!first && number) throw new UsageError(`Thread "${id}" has ${count(all.length, "request")} on record.`);

    const remark = (text: string): void => writeLines(process.stderr, [safe(text)]);
    if (json) {
      for (const request of chosen) {
        printJson(request);
        // Each line holds the whole conversation, so a long thread's would fill the memory.
        if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
      }
    } else if (!first) remark(`Thread "${id}" has made no request.`);
    else if (number) writeLines(process.stdout, requestLines(first, canvasOf(process.stdout)));
    else {
      writeLines(process.stdout, requestTable(all, canvasOf(process.stdout)));
      remark(`To read one: keelson threads requests ${shellWord(id)} N${database.flag}`);
    }
    if (unrecorded > 0) remark(lacking);
  });
}
