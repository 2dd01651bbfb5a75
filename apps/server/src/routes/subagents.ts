import { KeelsonError } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, route } from "../http/router.ts";
import { agentFor } from "../threads.ts";
import { fields } from "../wire/replies.ts";
import { threadOf } from "./threads.ts";

export const subagentRoutes: AnyRoute[] = [
  route({
    on: "GET /threads/:thread_id/subagents/:call_id",
    summary: "Get the messages and todos of the subagent that a call started, live or finished",
    returns: z.object({ messages: z.array(fields), todos: z.array(fields) }),
    async handle(call) {
      const { checkpointer } = call.service;
      const thread = await threadOf(call);
      const checkpoint_ns = await checkpointer.threads.subagentNamespace(thread.id, call.param("call_id"));
      if (checkpoint_ns === undefined) {
        throw new KeelsonError("SUBAGENT_NOT_FOUND", "That call has started no subagent, or its record was pruned.");
      }
      const configurable = { thread_id: thread.id, checkpoint_ns };
      const { values } = await agentFor(call.service, thread).getState({ configurable });
      // A subagent may keep todos although its parent does not.
      const todos =
        (values as { todos?: unknown }).todos ??
        (await checkpointer.getTuple({ configurable }))?.checkpoint.channel_values.todos;
      return { messages: values.messages ?? [], todos: todos ?? [] };
    },
  }),
];
