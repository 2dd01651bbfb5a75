import { KeelsonError } from "keelson";
import type { Checkpointer } from "keelson/sqlite";
import { z } from "zod/v4";
import { type AnyRoute, route } from "../http/router.ts";
import { agentFor } from "../threads.ts";
import { fields } from "../wire/replies.ts";
import { threadOf } from "./threads.ts";

/**
 * The checkpoint namespace of a call's subagent. The journal names the task that runs a call before that call
 * starts, at any depth and for plan steps too, and a subagent's namespace ends in the id of that task.
 */
async function namespaceOf(checkpointer: Checkpointer, thread_id: string, callId: string): Promise<string | undefined> {
  const entryId = `journal:${callId}:0`;
  const [site] = await checkpointer.sql.read<object>(
    `SELECT checkpoint_ns, checkpoint_id FROM {writes} WHERE thread_id = ? AND task_id = ?
      ORDER BY checkpoint_id DESC LIMIT 1`,
    [thread_id, entryId],
  );
  const tuple = site && (await checkpointer.getTuple({ configurable: { thread_id, ...site } }));
  const entry = tuple?.pendingWrites?.find(([task]) => task === entryId)?.[2] as { taskId: string } | undefined;
  if (!entry) return undefined;
  const [found] = await checkpointer.sql.read<{ checkpoint_ns: string }>(
    "SELECT checkpoint_ns FROM checkpoints WHERE thread_id = ? AND checkpoint_ns LIKE ? LIMIT 1",
    [thread_id, `%:${entry.taskId}`],
  );
  return found?.checkpoint_ns;
}

export const subagentRoutes: AnyRoute[] = [
  route({
    on: "GET /threads/:thread_id/subagents/:call_id",
    summary: "Get the messages and todos of the subagent that a call started, live or finished",
    returns: z.object({ messages: z.array(fields), todos: z.array(fields) }),
    async handle(call) {
      const { checkpointer } = call.service;
      const thread = await threadOf(call);
      const checkpoint_ns = await namespaceOf(checkpointer, thread.id, call.param("call_id"));
      if (checkpoint_ns === undefined) {
        throw new KeelsonError("SUBAGENT_NOT_FOUND", "That call has started no subagent, or its record was pruned.");
      }
      const configurable = { thread_id: thread.id, checkpoint_ns };
      // Given a checkpointer, LangGraph reads the namespace with this graph's channels, and looks for no subgraph.
      const { graph } = agentFor(call.service, thread);
      const { values } = await graph.getState({
        configurable: { ...configurable, __pregel_checkpointer: checkpointer },
      });
      // A subagent may keep todos although its parent does not.
      const todos = values.todos ?? (await checkpointer.getTuple({ configurable }))?.checkpoint.channel_values.todos;
      return { messages: values.messages ?? [], todos: todos ?? [] };
    },
  }),
];
