import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { AgentInfo, ModelRequest } from "../contract/middleware.ts";
import { taskIdOf } from "../langgraph/task-config.ts";
import { Chain } from "../record/chain.ts";
import { fixedChanges, Trail } from "../record/changes.ts";
import { toJson } from "../record/json.ts";
import type { Note, RequestNote } from "../record/notes.ts";
import { Rebuilder } from "../record/rebuild.ts";
import { isKeptBy, noteError, type PlainReply, plainReply } from "../record/reply.ts";
import { callsOf } from "../transcript/messages.ts";
import type { NodeContext } from "./node-context.ts";
import type { Invocation } from "./run.ts";

/** The task id under which an edit, which is no task, keeps its notes. */
export const EDIT_TASK = "edit";

/** The root agent's option holds for its subagents. */
export function isRecording({ spec }: AgentInfo): boolean {
  return spec.recordRequests !== false && (!spec.parent || isRecording(spec.parent));
}

/** Where a node's notes go, if they are kept. With `durability: "exit"` there is no checkpoint to write beside. */
export function notesOf(node: NodeContext, taskId = taskIdOf(node.config)): ((note: Note) => void) | undefined {
  const { agent, config, invocation, namespace: checkpoint_ns } = node;
  const { saver } = invocation.run;
  const checkpoint_id = config.executionInfo?.checkpointId ?? saver?.latest?.configurable?.checkpoint_id;
  if (!saver || !isRecording(agent) || (config as { durability?: string }).durability === "exit") return undefined;
  const place = { thread_id: config.configurable?.thread_id, checkpoint_ns, checkpoint_id };
  return (note) => saver.notebook.add({ ...place, taskId: taskId ?? EDIT_TASK }, note);
}

const chains = new WeakMap<Invocation | NodeContext, Map<string, Chain>>();

/** A chain's notes must be stored in order, so each call of a parallel step has a chain of its own. */
function chainOf(node: NodeContext, kind: string): Chain {
  const { agent, invocation, callId } = node;
  const owner = callId ? node : invocation;
  const known = chains.get(owner) ?? new Map<string, Chain>();
  const origin = { agent: invocation.path, callIds: invocation.callIds ?? [], inTool: Boolean(callId) };
  const chain = known.get(kind) ?? new Chain(origin, agent.middleware);
  chains.set(owner, known.set(kind, chain));
  return chain;
}

/** Records what becomes of one request: each form of it that the wrappers send, and each reply. */
export class RequestRecord {
  readonly trail: Trail;
  readonly #node: NodeContext;
  readonly #keep: (note: Note) => void;
  readonly #chain: Chain;
  readonly #stored: readonly BaseMessage[];
  readonly #replies = new Map<AIMessage, { note: RequestNote; reply: PlainReply }>();

  /** Undefined if the run keeps no record. */
  static of(node: NodeContext, request: ModelRequest): RequestRecord | undefined {
    const keep = notesOf(node);
    return keep && new RequestRecord(node, request, keep);
  }

  private constructor(node: NodeContext, request: ModelRequest, keep: (note: Note) => void) {
    this.#node = node;
    this.#keep = keep;
    this.trail = new Trail(request, request.internal ? [] : fixedChanges(node.agent.middleware));
    this.#chain = chainOf(node, request.internal ? "internal" : "turns");
    this.#stored = node.state.messages;
    this.#chain.layout.see(this.#stored);
  }

  /** Notes a request that has passed the wrappers, and gets its reply from `ask`, or in a replay from the player. */
  async send(request: ModelRequest, ask: (played?: AIMessage) => Promise<AIMessage>): Promise<AIMessage> {
    const { run } = this.#node.invocation;
    const { note, parts } = this.#chain.add(request, this.trail.changesOf(request));
    this.#keep(note);
    try {
      const { player } = run;
      const rebuilder = player && run.shared(Rebuilder, () => new Rebuilder());
      const reply = await ask(
        rebuilder && (await player?.reply(rebuilder.rebuild(parts, this.#stored, note.internal))),
      );
      this.#replies.set(reply, { note, reply: plainReply(reply) });
      return reply;
    } catch (error) {
      if (!request.runtime.signal.aborted) note.error = noteError(error, request.model, this.#chain.scrub);
      throw error;
    }
  }

  /** Says which reply the turn came from, and the message that the thread holds for it, if it holds one. */
  end(source?: AIMessage, stored?: BaseMessage): void {
    for (const [given, { note, reply }] of this.#replies) {
      if (given === source && stored) {
        note.replyId = stored.id;
        if (isKeptBy(stored, reply)) continue;
        // A replay must give the calls the ids under which their results are stored.
        for (const [at, call] of reply.calls.entries()) call.id = callsOf(stored)[at]?.id ?? call.id;
      }
      note.reply = toJson(reply, this.#chain.scrub);
    }
    this.#replies.clear();
  }
}
