import type { Rewind } from "keelson/rewind";
import { UsageError } from "../exit.ts";
import type { StoreFlags } from "../flags.ts";
import { printJson } from "../render/view.ts";
import { Frontend } from "../session/frontend.ts";
import { Thread } from "../session/thread.ts";
import { askAndRewind, rewindLines, rewindThread, stuckIn } from "../session/undo.ts";
import { canvasOf, writeLines } from "../terminal/text.ts";
import { Database } from "../workspace/database.ts";

interface Flags extends StoreFlags {
  back?: number;
  message?: string;
  dryRun?: boolean;
  yes?: boolean;
  partial?: boolean;
}

async function perform(thread: Thread, frontend: Frontend, flags: Flags): Promise<void> {
  const { back, message: messageId, dryRun, yes, json } = flags;
  if (frontend.canAsk && !yes && !dryRun)
    return frontend.note(
      (await askAndRewind(thread, frontend, { back, messageId })) ? "Undone." : "Nothing was undone.",
    );
  const preview = await rewindThread(thread, { back, messageId, dryRun: true });
  const show = (rewind: Rewind): void =>
    json ? printJson(rewind) : writeLines(process.stdout, rewindLines(rewind, canvasOf(process.stdout)));
  const isRefused = stuckIn(preview).length > 0 && !flags.partial;
  if (dryRun || !yes || isRefused) show(preview);
  if (dryRun) return;
  if (!yes) throw new UsageError("Nothing was undone. Add --yes to do this.");
  if (isRefused)
    throw new Error("Nothing was undone, since some files cannot be put back. Add --partial to undo the rest.");
  show(await rewindThread(thread, { messageId: preview.message.id, leave: stuckIn(preview) }));
  frontend.note("Undone.");
}

export function rewind(id: string, flags: Flags): Promise<void> {
  return new Database(flags.db).use(async (database) => {
    await database.require(id);
    const thread = await Thread.open(database, { thread: id, json: flags.json });
    const frontend = new Frontend(flags.json);
    try {
      await perform(thread, frontend, flags);
    } catch (cause) {
      throw (cause as { code?: string }).code === "MESSAGE_NOT_FOUND"
        ? new UsageError((cause as Error).message, { cause })
        : cause;
    } finally {
      frontend.close();
      await thread.close();
    }
  });
}
