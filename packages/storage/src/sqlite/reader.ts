import type { RunnableConfig } from "@langchain/core/runnables";
import type { CheckpointListOptions, CheckpointTuple } from "@langchain/langgraph-checkpoint";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import type { Database, Statement } from "better-sqlite3";
import { parse, plainJson } from "../threads/packing.ts";
import { byStepOrder, type ValueRow, type WriteRow } from "../threads/rows.ts";

/** SqliteSaver, taught two things that PostgresSaver knows: values stored by version, and the order of a step's writes. */
export class Reader extends SqliteSaver {
  #values: Statement<unknown[], ValueRow> | undefined;
  #paths: Statement<unknown[], WriteRow> | undefined;

  constructor(connection: Database) {
    super(connection, plainJson);
  }

  /** Makes SqliteSaver's tables if they are missing. */
  override setup(): void {
    super.setup();
  }

  override async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const tuple = await super.getTuple(config);
    return tuple && this.#complete(tuple);
  }

  override async *list(config: RunnableConfig, options?: CheckpointListOptions): AsyncGenerator<CheckpointTuple> {
    for await (const tuple of super.list(config, options)) yield this.#complete(tuple);
  }

  #complete(tuple: CheckpointTuple): CheckpointTuple {
    const { checkpoint, pendingWrites = [], config } = tuple;
    const { thread_id, checkpoint_ns } = config.configurable ?? {};
    this.#values ??=
      this.db.prepare(`SELECT b.channel, b.type, b.blob AS data FROM json_each(?) v CROSS JOIN checkpoint_blobs b
      WHERE b.thread_id = ? AND b.checkpoint_ns = ? AND b.channel = v.key AND b.version = v.value`);
    const versions = JSON.stringify(checkpoint.channel_versions, (key, value) => (key ? String(value) : value));
    const values = this.#values
      .all(versions, thread_id, checkpoint_ns)
      .map(({ channel, type, data }) => [channel, parse(type, data)]);
    checkpoint.channel_values = { ...Object.fromEntries(values), ...checkpoint.channel_values };

    if (pendingWrites.length > 1) {
      this.#paths ??= this.db.prepare(`SELECT task_id AS task, MAX(task_path) AS path FROM writes
        WHERE thread_id = ? AND checkpoint_ns = ? AND checkpoint_id = ? GROUP BY task_id`);
      const paths = new Map(
        this.#paths.all(thread_id, checkpoint_ns, checkpoint.id).map(({ task, path }) => [task, path]),
      );
      const place = (task: string): Pick<WriteRow, "path" | "task" | "idx"> => ({
        path: paths.get(task) ?? "",
        task,
        idx: 0,
      });
      pendingWrites.sort(([a], [b]) => byStepOrder(place(a), place(b)));
    }
    return tuple;
  }
}
