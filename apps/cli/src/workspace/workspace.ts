import type { BaseCheckpointSaver } from "@langchain/langgraph";
import {
  type AnyMiddleware,
  CompositeBackend,
  createDeepAgent,
  createPlanAgent,
  type DeepAgent,
  FilesystemBackend,
  modelCallLimitMiddleware,
  StateBackend,
  todoListMiddleware,
  toolCallLimitMiddleware,
} from "keelson";
import { messageOf, UsageError } from "../exit.ts";
import { OfflineModel } from "../offline/model.ts";
import type { Meter } from "../render/usage.ts";
import { connect, NO_KEY, OFFLINE } from "../settings/model-choice.ts";
import type { Settings } from "../settings/settings.ts";
import { hideKeysMiddleware } from "./hide-keys.ts";
import { loadAgent } from "./own-agent.ts";

const GATED_TOOLS = ["write_file", "edit_file", "delete", "execute"];
/** What the window is taken to be when neither the settings nor the model say. */
const UNKNOWN_WINDOW = 32_000;

const SYSTEM_PROMPT = `You are Keelson, a research and coding agent in the user's terminal. The file tools see the user's folder as /. Shell commands start in that folder, so give them relative paths.
Read before you change, keep changes small, and check your work where you can. Name the file or address behind each finding. Your last message is the answer: write it in Markdown, in the user's language, and save it to a file only if asked.`;

/** An agent, ready to run, and what the command says about it. */
export interface Workspace {
  agent: DeepAgent;
  label: string;
  /** Unknown for a user's own agent. */
  dir?: string;
  meter: Meter;
  notes: string[];
  close(): Promise<void>;
}

/** The folder, except that the harness keeps its own files in the thread. */
function backendFor({ dir }: Settings): CompositeBackend {
  const inThread = { "/large_tool_results/": new StateBackend(), "/conversation_history/": new StateBackend() };
  return new CompositeBackend(new FilesystemBackend({ rootDir: dir }), inThread);
}

function guardsFor({ limits = {}, keys }: Settings): AnyMiddleware[] {
  const { modelCalls, toolCalls } = limits;
  return [
    ...(modelCalls ? [modelCallLimitMiddleware({ runLimit: modelCalls })] : []),
    ...(toolCalls ? [toolCallLimitMiddleware({ runLimit: toolCalls, exitBehavior: "end" })] : []),
    ...(keys.length > 0 ? [hideKeysMiddleware(keys)] : []),
  ];
}

/** Builds the agent that the settings describe. A `paced` offline model is slow enough to watch. */
export async function openWorkspace(
  settings: Settings,
  checkpointer: BaseCheckpointSaver,
  { paced = false } = {},
): Promise<Workspace> {
  const { model: choice, contextWindow, approvals, plan, agentFile } = settings;
  const offline = choice.spec === OFFLINE;
  const model = offline ? new OfflineModel({ paced }) : connect(choice, { contextWindow });
  const backend = backendFor(settings);

  if (agentFile) {
    Object.assign(process.env, settings.exported);
    const agent = await loadAgent(agentFile, { model, backend, checkpointer });
    const notes =
      agent.checkpointer && agent.checkpointer !== checkpointer
        ? ["Threads go in the command's database (--db), not in the agent's own checkpointer."]
        : [];
    agent.checkpointer = checkpointer;
    return {
      agent,
      label: agentFile,
      notes,
      meter: { contextWindow: agent.options.contextWindow, cost: () => undefined },
      close: async () => {},
    };
  }

  const options = {
    model,
    backend,
    checkpointer,
    systemPrompt: SYSTEM_PROMPT,
    interruptOn:
      approvals === false
        ? undefined
        : { ...Object.fromEntries(GATED_TOOLS.map((name) => [name, true])), ...(approvals as object) },
    middleware: [...(plan ? [] : [todoListMiddleware()]), ...guardsFor(settings)],
  };
  try {
    return {
      agent: plan ? createPlanAgent(options) : createDeepAgent(options),
      label: offline ? "offline model (rule-based)" : choice.spec,
      dir: settings.dir,
      meter: { contextWindow: model.profile.maxInputTokens ?? UNKNOWN_WINDOW, cost: () => undefined },
      notes:
        choice.origin === NO_KEY
          ? ["No provider key is set, so rules search and quote the folder. Set one to use a language model."]
          : [],
      close: async () => {},
    };
  } catch (cause) {
    throw new UsageError(`keelson.config.json: ${messageOf(cause).replace("interruptOn", '"approvals"')}`, { cause });
  }
}
