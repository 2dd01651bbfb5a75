import { deltaChannelHistoryTests, validate } from "@langchain/langgraph-checkpoint-validation";
import * as vitest from "vitest";

/** LangGraph's own suite, under a name for which it skips nothing. */
export function validationSuite(open) {
  const { describe, it, expect, beforeAll, beforeEach, afterAll, afterEach } = vitest;
  Object.assign(globalThis, { describe, it, expect, beforeAll, beforeEach, afterAll, afterEach });
  const initializer = {
    checkpointerName: "keelson",
    createCheckpointer: open,
    destroyCheckpointer: (saver) => saver.close(),
  };
  validate(initializer);
  deltaChannelHistoryTests(initializer);
}
