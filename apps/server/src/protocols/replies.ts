import { BlockWriter, MODEL_NODE, reasoningOf } from "@keelson/engine";
import { AIMessage } from "@langchain/core/messages";
import type { Piece, PlainMessage } from "./logged.ts";

/** An event of LangGraph's protocol, before it has its id and number. */
export interface Draft {
  method: string;
  namespace: string[];
  node?: string;
  data: object;
}

/** One reply of a model, as the content-block events of the `messages` channel. */
class Reply {
  readonly #writer = new BlockWriter();
  #text = "";
  readonly id: string;
  readonly namespace: string[];
  readonly #node: string;

  constructor(id: string, namespace: string[], node: string) {
    this.id = id;
    this.namespace = namespace;
    this.#node = node;
  }

  #drafts(...events: object[]): Draft[] {
    return events.map((data) => ({ method: "messages", namespace: this.namespace, node: this.#node, data }));
  }

  start(): Draft[] {
    return this.#drafts({ event: "message-start", role: "ai", id: this.id });
  }

  add({ content = "", additional_kwargs, response_metadata, tool_call_chunks = [] }: PlainMessage): Draft[] {
    const piece = new AIMessage({ content, additional_kwargs, response_metadata });
    this.#text += piece.text;
    return this.#drafts(
      ...this.#writer.say("reasoning", reasoningOf(piece)),
      ...this.#writer.say("text", piece.text),
      ...tool_call_chunks.flatMap((call) => [...this.#writer.call(call)]),
    );
  }

  discard(): Draft[] {
    return this.#drafts({ event: "error", message: "This reply was not kept." });
  }

  get text(): string {
    return this.#text;
  }

  /**
   * True for a turn of the model, which counts as given up if no step stores it. A reply that a hook or a tool asked
   * for is never stored.
   */
  get isTurn(): boolean {
    return this.#node === MODEL_NODE;
  }

  /** Ends it with what was streamed. */
  finish(whole = new AIMessage(this.#text)): Draft[] {
    return this.#drafts(...this.#writer.finish(whole));
  }

  /** Ends it as the thread holds it. A client believes the stream over the state, so a changed text is sent again. */
  settle(stored: PlainMessage): Draft[] {
    const whole = new AIMessage(stored as never);
    if (whole.text === this.#text) return this.finish(whole);
    const again = new Reply(this.id, this.namespace, this.#node);
    return [...this.discard(), ...again.start(), ...again.finish(whole)];
  }
}

/** The replies that a run's models are writing, one in each task. */
export class Replies {
  readonly #open = new Map<string, Reply>();
  readonly #takeBack: (shown: PlainMessage) => Draft[];

  /** `takeBack` gives the events that take a reply of the root agent off a client's page. */
  constructor(takeBack: (shown: PlainMessage) => Draft[]) {
    this.#takeBack = takeBack;
  }

  #drop(reply: Reply): Draft[] {
    const isRoots = reply.namespace.length === 1;
    return [...reply.discard(), ...(isRoots ? this.#takeBack({ type: "ai", id: reply.id, content: reply.text }) : [])];
  }

  #end(reply: Reply, stored?: PlainMessage): Draft[] {
    if (stored) return reply.settle(stored);
    return reply.isTurn ? this.#drop(reply) : reply.finish();
  }

  *add([piece, { langgraph_node, langgraph_checkpoint_ns: task = "" }]: Piece): Generator<Draft> {
    if (piece.type !== "ai") return;
    let reply = this.#open.get(task);
    if (reply?.id !== piece.id) {
      if (reply) yield* this.#end(reply);
      reply = new Reply(piece.id, task.split("|"), langgraph_node);
      this.#open.set(task, reply);
      yield* reply.start();
    }
    yield* reply.add(piece);
  }

  /** Ends the replies of an agent whose step has been stored. */
  *settle(agent: string[], messages: readonly PlainMessage[] = []): Generator<Draft> {
    for (const [task, reply] of this.#open) {
      if (reply.namespace.slice(0, -1).join("|") !== agent.join("|")) continue;
      this.#open.delete(task);
      yield* this.#end(
        reply,
        messages.findLast(({ id }) => id === reply.id),
      );
    }
  }

  *close(areWhole: boolean): Generator<Draft> {
    for (const reply of this.#open.values()) yield* areWhole ? reply.finish() : this.#drop(reply);
    this.#open.clear();
  }
}
