import { KeelsonError } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, route } from "../http/router.ts";
import { storeFor } from "../runs/owned-store.ts";
import { agentFor, takeTurn } from "../threads.ts";
import { name } from "../wire/requests.ts";
import { threadOf } from "./threads.ts";

export const rewindRoutes: AnyRoute[] = [
  route({
    on: "POST /threads/:thread_id/rewind",
    summary: "Take a thread, and the files that its file tools changed, back to before a user's message",
    body: z.strictObject({
      message_id: name.nullish(),
      dry_run: z.boolean().nullish(),
      leave: z.array(z.string()).nullish(),
    }),
    returns: z.object({
      message: z.object({ id: z.string(), text: z.string() }),
      messages: z.int(),
      files: z.array(z.object({ path: z.string(), action: z.enum(["restore", "remove", "conflict", "unsaved"]) })),
    }),
    async handle(call) {
      const { service, body, caller, http } = call;
      const thread = await threadOf(call);
      if ((await service.runs.live(thread.id)).length > 0)
        throw new KeelsonError(
          "THREAD_BUSY",
          `Thread "${thread.id}" has an unfinished run. Wait for it, or cancel it.`,
        );
      const { rewind } = await import("keelson/rewind");
      const agent = agentFor(service, thread);
      const configurable = { thread_id: thread.id, owner: thread.owner };
      const config = { configurable, context: caller?.context, store: storeFor(agent, thread.owner) };
      const options = { messageId: body.message_id ?? undefined, dryRun: !!body.dry_run, leave: body.leave ?? [] };
      const turn = await takeTurn(service, thread.id, http.req.raw.signal);
      return rewind(agent, config, options).finally(() => turn.release());
    },
  }),
];
