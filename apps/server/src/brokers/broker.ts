/** Events of one run that are stored together. */
export interface Batch {
  runId: string;
  lastId: number;
  text: string;
  /** Older batches of the run, which end before this id, are to go. */
  dropBefore?: number | undefined;
}

/** `events`: there are more to read. `status`: something is new in the database. */
export type Note = "events" | "status";

/**
 * What carries work and events between the parts of a server. The table of runs is the truth,
 * so a broker may lose a job or a note: that costs time, and never a run.
 */
export interface Broker {
  /** How long events may wait in memory for others to be stored with. */
  readonly flushMs: number;
  /** Offers a run to the workers. It does nothing if that run is already on offer. */
  offer(runId: string): void;
  /** Starts taking runs. The result stops that, and resolves when those taken are done. */
  consume(work: (runId: string) => Promise<void>, concurrency: number): () => Promise<void>;
  notify(topic: string, note: Note): void;
  /** The result stops listening. */
  listen(topic: string, listener: (note: Note) => void): () => void;
  /** Writing a batch twice does no harm. */
  write(batches: readonly Batch[]): Promise<void>;
  /** The texts of the next few batches that end after this id. */
  read(runId: string, after: number): Promise<string[]>;
  discard(runIds: readonly string[]): Promise<void>;
  /** Rejects if the broker cannot be reached. */
  check(): Promise<void>;
  close(): Promise<void>;
}

export const BATCHES_PER_READ = 4;

/** For those who follow a run, and for the worker that has it. */
export const readersOf = (runId: string): string => `readers:${runId}`;
export const workerOf = (runId: string): string => `worker:${runId}`;
/** For those who wait for a thread's next run. */
export const watchersOf = (threadId: string): string => `watchers:${threadId}`;
/** For the workers that have a thread's background tasks. */
export const tasksOf = (threadId: string): string => `tasks:${threadId}`;
