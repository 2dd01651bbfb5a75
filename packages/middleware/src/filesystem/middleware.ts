import { type Backend, MAX_RESULTS } from "@keelson/backends";
import { checkCount, checkOptions, suggest } from "@keelson/common";
import { createMiddleware, KeelsonError, type Middleware, type Tool } from "@keelson/engine";
import { Command, StateSchema } from "@langchain/langgraph";
import { z } from "zod/v4";
import {
  backendOf,
  backendSourceOf,
  checkShell,
  type FileToolName,
  filesField,
  type filesSchema,
  GUARDED_TOOLS,
  PERMISSIONS,
  servicesOf,
  TOOL_NAMES,
  type WorkspaceOptions,
} from "../workspace/index.ts";
import { messageLimit, offloadMessages, offloadResult, resultLimit } from "./offload.ts";
import { DESCRIPTIONS } from "./prompts.ts";
import { deleteFile } from "./tools/delete.ts";
import { editFile } from "./tools/edit-file.ts";
import { execute } from "./tools/execute.ts";
import { glob } from "./tools/glob.ts";
import { grep } from "./tools/grep.ts";
import { ls } from "./tools/ls.ts";
import { readFile } from "./tools/read-file.ts";
import { writeFile } from "./tools/write-file.ts";

/** The options of `filesystemMiddleware`. Its `backend` replaces the agent's, and its `permissions` apply on top. */
export interface FilesystemOptions extends WorkspaceOptions {
  /** Added to the system prompt. Default: nothing. */
  systemPrompt?: string | null;
  /** Descriptions in place of ours, by tool name. */
  customToolDescriptions?: Partial<Record<FileToolName, string>> | null;
  /** The tools to offer. Default: all that the backend supports. */
  tools?: readonly FileToolName[] | "all" | null;
  /**
   * A larger result is moved to a file in `/large_tool_results/`. Default: 20,000 tokens, or a quarter of the window if
   * that is less. The results of one turn share half the window. `null` turns it off.
   */
  toolTokenLimitBeforeEvict?: number | null;
  /**
   * A larger message from the user is moved to a file in `/conversation_history/`. Default: 50,000 tokens, or half the
   * window if that is less.
   */
  humanMessageTokenLimitBeforeEvict?: number | null;
  /** The most lines that one grep finds. Default 1,000. */
  grepMaxCount?: number | null;
}

const LIMITS = ["toolTokenLimitBeforeEvict", "humanMessageTokenLimitBeforeEvict", "grepMaxCount"] as const;
const OPTIONS = ["backend", "permissions", "systemPrompt", "customToolDescriptions", "tools", ...LIMITS];

const stateSchema = new StateSchema({ files: filesField, _savedMessages: z.array(z.string()).optional() as never });

function createTools(options: FilesystemOptions): Tool[] {
  const { customToolDescriptions, backend, tools } = options;
  const names = !tools || tools === "all" ? TOOL_NAMES : tools;
  checkOptions("customToolDescriptions", customToolDescriptions ?? {}, TOOL_NAMES);
  const unknown = names.find((name) => !TOOL_NAMES.includes(name));
  if (unknown !== undefined) {
    const text = `There is no file tool named "${unknown}". ${suggest(unknown, TOOL_NAMES)}`;
    throw new KeelsonError("INVALID_OPTION", text);
  }
  const os = backend && "os" in backend && backend.os ? ` The system is ${backend.os}.` : "";
  const makers: Record<FileToolName, (description: string) => Tool> = {
    ls,
    read_file: readFile,
    write_file: writeFile,
    edit_file: editFile,
    delete: deleteFile,
    glob,
    grep: (description) => grep(description, options.grepMaxCount ?? MAX_RESULTS),
    execute: (description) => execute(description + os),
  };
  const chosen = TOOL_NAMES.filter((name) => names.includes(name));
  return chosen.map((name) => makers[name](customToolDescriptions?.[name] ?? DESCRIPTIONS[name]));
}

function supports(backend: { delete?: unknown; execute?: unknown }, { name }: Tool): boolean {
  return name === "delete" || name === "execute" ? Boolean(backend[name]) : true;
}

/** Gives the model tools for files, and moves what is too large for its window into them. */
export function filesystemMiddleware(options: FilesystemOptions = {}): Middleware<typeof filesSchema> {
  checkOptions("filesystemMiddleware", options, OPTIONS);
  for (const name of LIMITS) checkCount(name, options[name] ?? undefined, 1);
  const { toolTokenLimitBeforeEvict: resultTokens, humanMessageTokenLimitBeforeEvict: messageTokens } = options;
  const all = createTools(options);
  // With a backend factory, or with the agent's own backend, only a call can tell whether `execute` is there.
  // Tools that cannot be declared now are added to each request, and supplied when they are called.
  const given = options.backend ?? { delete: true };
  const declared = all.filter((tool) => typeof given === "function" || supports(given, tool));
  const undeclared = all.filter((tool) => !declared.includes(tool));

  const middleware = createMiddleware({
    name: "FilesystemMiddleware",
    role: "base",
    stateSchema,
    provides: [...servicesOf(options), [GUARDED_TOOLS, all]],
    tools: declared,
    systemPrompt: options.systemPrompt ?? undefined,

    validate(agent) {
      const backend = backendSourceOf(agent);
      const runsCommands = typeof backend === "object" && backend.execute && (backend as { id?: string }).id !== "";
      if (runsCommands && all.some(({ name }) => name === "execute")) checkShell(backend, agent.provided(PERMISSIONS));
    },

    async wrapModelCall(request, handler) {
      const { state, runtime } = request;
      const backend: Backend = await backendOf(state, runtime);
      const offered = [...request.tools, ...undeclared.filter(({ name }) => !runtime.agent.tools.has(name))];
      const tools = offered.filter((tool) => !all.includes(tool) || supports(backend, tool));
      const limit = messageTokens === null ? Infinity : (messageTokens ?? (await messageLimit({ ...request, tools })));
      const { messages, update } = await offloadMessages(request, limit);
      const reply = await handler({ ...request, tools, messages });
      return update ? new Command({ update }) : reply;
    },

    async wrapToolCall(request, handler) {
      const tool = request.tool ?? undeclared.find(({ name }) => name === request.toolCall.name);
      const result = await handler({ ...request, tool });
      // The file tools fit their results themselves, and a read that was offloaded could never be read.
      if (resultTokens === null || (tool && all.includes(tool) && tool.name !== "execute")) return result;
      return offloadResult(request, result, resultTokens ?? (await resultLimit(request.state, request.runtime)));
    },
  });
  return middleware as unknown as Middleware<typeof filesSchema>;
}
