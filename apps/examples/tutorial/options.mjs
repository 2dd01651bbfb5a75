// The tutorial's agent. Each step of docs/tutorial.md adds one region to the end of this file.

// #region first
import { FilesystemBackend } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { model } from "./model.mjs";

export const options = {
  model,
  systemPrompt: "Answer from the files in your folder. Keep answers short.",
  backend: new FilesystemBackend({ rootDir: "notes" }),
  checkpointer: sqliteCheckpointer("threads.db"),
  middleware: [],
};

// #endregion

// #region delegate
import { todoListMiddleware } from "keelson";

options.middleware.push(todoListMiddleware());
options.subagents = [{ name: "reader", description: "Reads the notes on one topic, and reports what they say." }];

// #endregion

// #region citations
import { citationMiddleware } from "keelson";

options.middleware.push(citationMiddleware());
// #endregion

// #region approval
options.interruptOn = { write_file: true, edit_file: true, delete: true };

// #endregion

// #region middleware
import { createMiddleware } from "keelson";
import { z } from "zod";

options.middleware.push(
  createMiddleware({
    name: "Bookmarks",
    stateSchema: z.object({ bookmarks: z.array(z.string()).default([]) }),
    beforeTools({ bookmarks }, { toolCalls }) {
      const paths = toolCalls.filter(({ name }) => name === "read_file").map(({ args }) => args.file_path);
      return { bookmarks: [...new Set([...bookmarks, ...paths])] };
    },
  }),
);
// #endregion
