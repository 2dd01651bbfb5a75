// The stored format of the record. Notes are pending writes, as the journal's entries are, so they work with every
// saver, travel with a fork or an export, and are in no state, result or stream.
import type { ToolOutcome } from "../contract/middleware.ts";
import type { Splice } from "./splice.ts";

/** A model's failure, with what wrappers look at to decide on a retry. */
export interface NotedError {
  name: string;
  message: string;
  status?: number;
  code?: string;
}

/** One request, as its difference from the one before it in its chain. A chain is one agent's requests in one run. */
export interface RequestNote {
  kind: "request";
  chain: string;
  /** Its place in the chain, from 0. */
  n: number;
  /** How many messages the thread had. */
  count: number;
  /** Only in a chain's first note. `texts` is one string, which our checkpointers store once for the whole thread. */
  first?: { agent: string[]; callIds: string[]; inTool: boolean; texts: string };
  system?: Splice<string>;
  tools?: Splice<string>;
  about?: Splice<string>;
  /** The middle is blocks of pieces, a piece to a line. */
  messages?: Splice<string[]>;
  internal?: true;
  /** The message of the thread that the reply became. */
  replyId?: string;
  /** The reply as JSON, unless that message holds all of it. */
  reply?: string;
  error?: NotedError;
}

/** What a replay must know of a call, beyond the writes of its task. Most calls need no note. */
export interface CallNote {
  kind: "call";
  id: string;
  /** The stored result is not what the tool returned: a wrapper changed it, or the tool threw. */
  rewritten?: true;
  /** What the tool itself paused to ask. */
  asked?: unknown[];
  /** For a call made inside another, such as a plan's step, which has no task of the tools node. */
  nested?: ToolOutcome & { callIds: string[]; name: string; args: Record<string, unknown> };
}

export interface AnswersNote {
  kind: "answers";
  answers: { question: unknown; answer: unknown }[];
  update?: unknown;
}

/** `updateState` or, without `values`, `compact`. It counts only if the thread went on to `checkpointId`. */
export interface EditNote {
  kind: "edit";
  checkpointId: string;
  values?: unknown;
  asNode?: string | undefined;
}

export type Note = RequestNote | CallNote | AnswersNote | EditNote;

/** One pending write: the notes of one execution of a task. */
export interface Page {
  /** Milliseconds since the epoch, with a fraction. It orders the pages of one checkpoint. */
  at: number;
  notes: Note[];
  /** The id of the task, if a failure or an abort ended it. */
  cutShort?: string;
}

/** Starts the task id of a page that a prune has moved, only because later requests build on its own. */
export const CARRIED = "carried:";

export function now(): number {
  return Math.round((performance.timeOrigin + performance.now()) * 1_000) / 1_000;
}
