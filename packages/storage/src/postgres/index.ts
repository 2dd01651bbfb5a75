import { checkCount } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { Checkpointer } from "../threads/checkpointer.ts";
import { checkCheckpointerOptions } from "../threads/checks.ts";
import type { CheckpointerOptions } from "../threads/types.ts";
import { open } from "./open.ts";

/** The options of `postgresCheckpointer`. */
export interface PostgresOptions extends CheckpointerOptions {
  /** The schema that holds the tables. `"public"` by default. */
  schema?: string | undefined;
  /** The most connections that this process opens. 10 by default, and at least 2. */
  poolSize?: number | undefined;
}

/**
 * Keeps threads in PostgreSQL, which any number of machines may share. It makes its tables on first use. It needs the
 * packages `pg` and `@langchain/langgraph-checkpoint-postgres`.
 */
export async function postgresCheckpointer(url: string, options: PostgresOptions = {}): Promise<Checkpointer> {
  if (typeof url !== "string" || !/^postgres(ql)?:\/\//i.test(url.trim())) {
    throw new KeelsonError(
      "INVALID_OPTION",
      "postgresCheckpointer needs a URL such as postgres://user:password@host:5432/database.",
    );
  }
  checkCheckpointerOptions("postgresCheckpointer", options, "schema", "poolSize");
  const { schema = "public", poolSize = 10 } = options;
  checkCount("poolSize", poolSize, 2);
  if (!/^[\w-]{1,63}$/.test(schema)) {
    throw new KeelsonError("INVALID_OPTION", "schema must be up to 63 letters, digits, hyphens and underscores.");
  }
  return new Checkpointer(await open(url.trim(), schema, poolSize), options);
}
