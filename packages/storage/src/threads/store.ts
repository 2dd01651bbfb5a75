import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@keelson/common";
import {
  BaseStore,
  type Item,
  type ListNamespacesOperation,
  type MatchCondition,
  type Operation,
  type OperationResults,
  type PutOperation,
  type SearchOperation,
  validateNamespace,
} from "@langchain/langgraph-checkpoint";
import { revive, toJson } from "./codec.ts";
import { type Database, query, type Work } from "./database.ts";

interface ItemRow {
  namespace: string;
  item: string;
  value: string;
  created_at: number;
  updated_at: number;
}

const SCAN_ROWS = 500;

const OPERATORS: Record<string, (value: unknown, operand: never) => boolean> = {
  $eq: (value, operand) => isDeepStrictEqual(value, operand),
  $ne: (value, operand) => !isDeepStrictEqual(value, operand),
  $gt: (value, operand) => Number(value) > Number(operand),
  $gte: (value, operand) => Number(value) >= Number(operand),
  $lt: (value, operand) => Number(value) < Number(operand),
  $lte: (value, operand) => Number(value) <= Number(operand),
  $in: (value, operand: unknown[]) => operand.includes(value),
  $nin: (value, operand: unknown[]) => !operand.includes(value),
};

function satisfies(value: unknown, wanted: unknown): boolean {
  const tests = isRecord(wanted) ? Object.entries(wanted) : [];
  if (tests.length === 0 || !tests.every(([name]) => Object.hasOwn(OPERATORS, name)))
    return isDeepStrictEqual(value, wanted);
  return tests.every(([name, operand]) => OPERATORS[name]?.(value, operand as never));
}

/** A label has no period, so with one after each label, a prefix of the labels is a prefix of the text. */
function join(namespace: string[]): string {
  validateNamespace(namespace, { allowEmpty: true, allowReservedRoot: true });
  return namespace.map((label) => `${label}.`).join("");
}

function split(namespace: string): string[] {
  return namespace.split(".").slice(0, -1);
}

function toItem({ namespace, item, value, created_at, updated_at }: ItemRow): Item {
  return {
    namespace: split(namespace),
    key: item,
    value: JSON.parse(value),
    createdAt: new Date(created_at),
    updatedAt: new Date(updated_at),
  };
}

function* get(namespace: string[], key: string): Work<Item | null> {
  const [row] = yield* query<ItemRow>(
    "SELECT * FROM keelson_store WHERE namespace = ? AND item = ?",
    join(namespace),
    key,
  );
  return row ? toItem(row) : null;
}

function* put({ namespace, key, value }: PutOperation, json: string): Work<null> {
  if (value === null) yield* query("DELETE FROM keelson_store WHERE namespace = ? AND item = ?", join(namespace), key);
  else {
    const sql = `INSERT INTO keelson_store VALUES (?, ?, ?, {now}, {now})
      ON CONFLICT (namespace, item) DO UPDATE SET value = excluded.value, updated_at = excluded.updated_at`;
    yield* query(sql, join(namespace), key, json);
  }
  return null;
}

function* search({ namespacePrefix, filter = {}, limit = 10, offset = 0 }: SearchOperation): Work<Item[]> {
  const prefix = join(namespacePrefix);
  const [where, range] = prefix
    ? ["WHERE namespace >= ? AND namespace < ?", [prefix, `${prefix.slice(0, -1)}/`]]
    : ["", []];
  const sql = `SELECT * FROM keelson_store ${where} ORDER BY namespace, item LIMIT ? OFFSET ?`;
  const tests = Object.entries(filter);
  if (tests.length === 0)
    return (yield* query<ItemRow>(sql, ...range, Math.min(limit, Number.MAX_SAFE_INTEGER), offset)).map(toItem);

  const found: Item[] = [];
  for (let scanned = 0; found.length < offset + limit; scanned += SCAN_ROWS) {
    const items = (yield* query<ItemRow>(sql, ...range, SCAN_ROWS, scanned)).map(toItem);
    found.push(...items.filter(({ value }) => tests.every(([key, wanted]) => satisfies(value[key], wanted))));
    if (items.length < SCAN_ROWS) break;
  }
  return found.slice(offset, offset + limit);
}

function matches(labels: string[], { matchType, path }: MatchCondition): boolean {
  const start = matchType === "prefix" ? 0 : labels.length - path.length;
  return path.length <= labels.length && path.every((label, at) => label === "*" || label === labels[start + at]);
}

function* listNamespaces({ matchConditions = [], maxDepth, limit, offset }: ListNamespacesOperation): Work<string[][]> {
  const rows = yield* query<ItemRow>("SELECT DISTINCT namespace FROM keelson_store ORDER BY namespace");
  const found = rows
    .map(({ namespace }) => split(namespace))
    .filter((labels) => matchConditions.every((each) => matches(labels, each)));
  return [...new Set(found.map((labels) => join(labels.slice(0, maxDepth))))].slice(offset, offset + limit).map(split);
}

/** LangGraph's store, in the checkpointer's database. A batch runs in order, in one transaction. There is no vector index. */
export class SqlStore extends BaseStore {
  readonly #database: Database;

  constructor(database: Database) {
    super();
    this.#database = database;
  }

  async batch<Operations extends Operation[]>(operations: Operations): Promise<OperationResults<Operations>> {
    const json = await Promise.all(operations.map((each) => ("value" in each ? toJson(each.value) : "")));
    const items: Item[] = [];
    function* run(): Work<unknown[]> {
      const results: unknown[] = [];
      for (const [index, each] of operations.entries()) {
        if ("value" in each) results.push(yield* put(each, json[index] as string));
        else if ("key" in each || "namespacePrefix" in each) {
          const found = yield* "key" in each ? get(each.namespace, each.key) : search(each);
          for (const item of [found ?? []].flat()) items.push(item);
          results.push(found);
        } else results.push(yield* listNamespaces(each));
      }
      return results;
    }
    const results = await (json.some(Boolean) ? this.#database.write(run) : this.#database.read(run));
    const values = await revive(
      items.map(({ value }) => value),
      { marked: false },
    );
    for (const [index, item] of items.entries()) item.value = values[index] as Item["value"];
    return results as OperationResults<Operations>;
  }
}
