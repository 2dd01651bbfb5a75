const queues = new Map<string | object, Promise<unknown>>();

/** Runs the changes to one file in turn, across all the agents and backends of this process. */
export async function withLock<T>(key: string | object, change: () => Promise<T>): Promise<T> {
  const turn = (queues.get(key) ?? Promise.resolve()).then(change, change);
  queues.set(key, turn);
  try {
    return await turn;
  } finally {
    if (queues.get(key) === turn) queues.delete(key);
  }
}
