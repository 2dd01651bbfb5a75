import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import type { Backend, DeepAgent } from "keelson";
import { messageOf, UsageError } from "../exit.ts";

/** What the command would build its own agent from. */
export interface Parts {
  model: BaseChatModel;
  backend: Backend;
  checkpointer: BaseCheckpointSaver;
}

/** Imports a file of the user's. `namedBy` is the flag or command that named it. */
export async function loadModule(file: string, namedBy: string): Promise<Record<string, unknown>> {
  if (!existsSync(file)) throw new UsageError(`${namedBy} names ${file}, which does not exist.`);
  try {
    return await import(pathToFileURL(file).href);
  } catch (cause) {
    const untyped = (cause as NodeJS.ErrnoException).code === "ERR_UNKNOWN_FILE_EXTENSION";
    const fix = untyped
      ? ' For TypeScript, use Node 22.18 or later, or install tsx and set NODE_OPTIONS="--import tsx".'
      : "";
    throw new UsageError(`${file} did not load: ${messageOf(cause)}${fix}`, { cause });
  }
}

/** The agent that a module exports, as `default` or as `agent`. A function is called with the parts. */
export async function loadAgent(file: string, parts: Parts): Promise<DeepAgent> {
  const module = await loadModule(file, "--agent");
  const exported = module.agent ?? module.default;
  const agent = await (typeof exported === "function" ? exported(parts) : exported);
  if (typeof agent?.events === "function" && typeof agent.pendingApprovals === "function") return agent;
  throw new UsageError(`${file} exports no Keelson agent. End it with: export default createDeepAgent({ … })`);
}
