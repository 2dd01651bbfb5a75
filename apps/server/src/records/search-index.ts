import type { Checkpointer, Sql, ThreadInfo, ThreadQuery } from "keelson/sqlite";

const TABLE = "CREATE TABLE IF NOT EXISTS keelson_search (thread_id TEXT PRIMARY KEY, version TEXT, words TEXT)";

function wordsOf(text: string): string[] {
  return [
    ...new Set(
      text
        .toWellFormed()
        .normalize("NFKC")
        .toLowerCase()
        .match(/[^\s\p{Cc}]+/gu),
    ),
  ];
}

const versionOf = ({ checkpointId, updatedAt }: ThreadInfo): string => `${checkpointId} ${updatedAt}`;

/** The words of each conversation. A thread is read when a search finds it changed, so a turn pays nothing for this. */
export class SearchIndex {
  readonly #threads: Checkpointer["threads"];
  readonly #sql: Sql;

  private constructor({ threads, sql }: Checkpointer) {
    this.#threads = threads;
    this.#sql = sql;
  }

  static async open(checkpointer: Checkpointer): Promise<SearchIndex> {
    const { sql } = checkpointer;
    const lock =
      sql.dialect === "postgres" ? [["SELECT pg_advisory_xact_lock(hashtext('keelson_search'))"] as const] : [];
    await sql.write(...lock, [TABLE]);
    const index = new SearchIndex(checkpointer);
    await index.#forgetDeleted();
    return index;
  }

  /** Another program may have deleted threads. */
  async #forgetDeleted(): Promise<void> {
    await this.#sql.write([
      "DELETE FROM keelson_search WHERE thread_id NOT IN (SELECT thread_id FROM keelson_threads)",
    ]);
  }

  async forget(threadId: string): Promise<void> {
    await this.#sql.write(["DELETE FROM keelson_search WHERE thread_id = ?", [threadId]]);
  }

  async #refresh(thread: ThreadInfo): Promise<void> {
    const { messages } = await this.#threads.read(thread.id).catch((error) => {
      if (error.code === "THREAD_NOT_FOUND") return { messages: [] };
      throw error;
    });
    const said = messages.filter(({ type, additional_kwargs: { lc_source = "steer" } }) =>
      type === "human" ? lc_source === "steer" : type === "ai",
    );
    const words = wordsOf([thread.title, ...said.map(({ text }) => text)].join(" ")).join(" ");
    await this.#sql.write([
      `INSERT INTO keelson_search VALUES (?, ?, ?)
        ON CONFLICT (thread_id) DO UPDATE SET version = excluded.version, words = excluded.words`,
      [thread.id, versionOf(thread), words],
    ]);
  }

  /** The query, with its `search` turned into the ids of the threads whose title or conversation has every word. */
  async resolve({ search, ...query }: ThreadQuery): Promise<ThreadQuery> {
    const patterns = wordsOf(search ?? "").map((word) => `%${word.replace(/[!%_]/g, "!$&")}%`);
    if (patterns.length === 0) return query;
    await this.#forgetDeleted();
    const { threads } = await this.#threads.list({ ...query, limit: Infinity });
    const ids = JSON.stringify(threads.map(({ id }) => id));
    const select = "SELECT thread_id, version FROM keelson_search WHERE thread_id {inList}";
    type Row = { thread_id: string; version: string };
    const known = new Map((await this.#sql.read<Row>(select, [ids])).map((row) => [row.thread_id, row.version]));
    for (const thread of threads) if (known.get(thread.id) !== versionOf(thread)) await this.#refresh(thread);
    const found = await this.#sql.read<Row>(select + " AND words LIKE ? ESCAPE '!'".repeat(patterns.length), [
      ids,
      ...patterns,
    ]);
    return { ...query, ids: found.map(({ thread_id }) => thread_id) };
  }
}
