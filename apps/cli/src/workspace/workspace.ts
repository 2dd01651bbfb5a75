import { basename } from "node:path";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import {
  type AnyMiddleware,
  budgetMiddleware,
  CompositeBackend,
  citationMiddleware,
  createDeepAgent,
  createPlanAgent,
  type DeepAgent,
  LocalShellBackend,
  modelCallLimitMiddleware,
  StateBackend,
  summarizationMiddleware,
  todoListMiddleware,
  toolCallLimitMiddleware,
  toolSearchMiddleware,
} from "keelson";
import { rewindMiddleware } from "keelson/rewind";
import { messageOf, UsageError } from "../exit.ts";
import { OfflineModel } from "../offline/model.ts";
import type { Meter } from "../render/usage.ts";
import { AllowedCommands } from "../settings/allowed-commands.ts";
import { homePath } from "../settings/home.ts";
import { connect, NO_KEY, OFFLINE } from "../settings/model-choice.ts";
import type { Settings } from "../settings/settings.ts";
import { backgroundTools } from "./background.ts";
import { knownAddressesMiddleware } from "./fetch-approval.ts";
import { hideKeysMiddleware } from "./hide-keys.ts";
import { keyFiles } from "./key-files.ts";
import { loadAgent, type Parts } from "./own-agent.ts";
import { connectTools } from "./tools.ts";

/** What the window is taken to be when neither the settings nor the model say. */
const UNKNOWN_WINDOW = 32_000;
const NO_KEY_NOTE = "No provider key is set, so rules search and quote the folder. Set one to use a language model.";

const SYSTEM_PROMPT = `You are Keelson, a research and coding agent in the user's terminal. The file tools see the user's folder as /. Shell commands start in that folder, so give them relative paths.
Read before you change, keep changes small, and check your work where you can. Name the file or address behind each finding. Your last message is the answer: write it in Markdown, in the user's language, and save it to a file only if asked.`;

/** An agent, ready to run, and what the command says about it. */
export interface Workspace {
  agent: DeepAgent;
  label: string;
  /** Unknown for a user's own agent. */
  dir?: string;
  /** The commands that need no question. A user's own agent has none. */
  commands?: AllowedCommands;
  meter: Meter;
  notes: string[];
  /** Every key that is set, to keep off the screen. */
  keys: readonly string[];
  close(): Promise<void>;
}

/** The folder, except that the harness keeps its own files in the thread. */
function backendFor(shell: LocalShellBackend): CompositeBackend {
  const inThread = { "/large_tool_results/": new StateBackend(), "/conversation_history/": new StateBackend() };
  return new CompositeBackend(shell, inThread);
}

function shellFor(settings: Settings, database: string | undefined): LocalShellBackend {
  const { dir: rootDir, shell: { timeout, sandbox } = {}, protectKeys, agentFile } = settings;
  const exclude = protectKeys && !agentFile ? keyFiles(settings, database) : undefined;
  return new LocalShellBackend({ rootDir, timeout, sandbox, exclude });
}

function guardsFor({ limits = {}, price, keys }: Settings): AnyMiddleware[] {
  const { modelCalls, toolCalls, ...spending } = limits;
  return [
    ...(modelCalls ? [modelCallLimitMiddleware({ runLimit: modelCalls })] : []),
    ...(toolCalls ? [toolCallLimitMiddleware({ runLimit: toolCalls, exitBehavior: "end" })] : []),
    ...(Object.keys(spending).length > 0 ? [budgetMiddleware({ runLimit: spending, prices: price })] : []),
    ...(keys.length > 0 ? [hideKeysMiddleware(keys)] : []),
  ];
}

async function openOwnAgent(file: string, settings: Settings, parts: Parts): Promise<Workspace> {
  const { exported, price, keys } = settings;
  Object.assign(process.env, exported);
  const agent = await loadAgent(file, parts);
  const notes =
    agent.checkpointer && agent.checkpointer !== parts.checkpointer
      ? ["Threads go in the command's database (--db), not in the agent's own checkpointer."]
      : [];
  agent.checkpointer = parts.checkpointer;
  const meter = { contextWindow: agent.options.contextWindow, price };
  return { agent, label: basename(file), meter, notes, keys, close: async () => {} };
}

function meterFor(model: BaseChatModel, price: Meter["price"]): Meter {
  return {
    price,
    // Read late, since some models learn their window at the first request.
    get contextWindow() {
      return model.profile.maxInputTokens ?? UNKNOWN_WINDOW;
    },
  };
}

interface Surroundings {
  /** Makes the offline model slow enough to watch. */
  paced?: boolean;
  /** A person is there to answer questions. */
  canAsk?: boolean;
  /** The file of threads, to keep from the file tools. */
  database?: string | undefined;
  /** In place of the model that the settings name. */
  model?: BaseChatModel;
}

/** Builds the agent that the settings describe. */
export async function openWorkspace(
  settings: Settings,
  checkpointer: BaseCheckpointSaver,
  { paced = false, canAsk = false, model: given, database }: Surroundings = {},
): Promise<Workspace> {
  const { model: choice, contextWindow, modelTimeout, price, plan, agentFile, dir, keys } = settings;
  const offline = choice.spec === OFFLINE;
  const shell = shellFor(settings, database);
  let made = given;
  const parts = {
    // The model is made on first use: an agent module with its own model must not need the package of some key that
    // happens to be set.
    get model() {
      made ??= offline
        ? new OfflineModel({ paced })
        : connect(choice, { contextWindow, ...(modelTimeout && { timeout: modelTimeout * 1_000 }) });
      return made;
    },
    backend: backendFor(shell),
    checkpointer,
  };
  if (agentFile) return openOwnAgent(agentFile, settings, parts);

  const { model } = parts;
  const commands = new AllowedCommands(settings.folder, settings.shell?.allow ?? []);
  const background = backgroundTools(shell, settings.shell?.sandbox);
  // The offline model calls only the file tools.
  const { tools, alwaysOffer, interruptOn, problems, close } = await connectTools(
    offline
      ? { approvals: settings.approvals, commands }
      : { ...settings, searchFiles: true, canAsk, background, commands },
  );
  const options = {
    ...parts,
    tools,
    interruptOn,
    systemPrompt: SYSTEM_PROMPT,
    memory: ["/AGENTS.md"],
    skills: ["/.agents/skills/"],
    middleware: [
      // The offline model reads its results from the request, and cannot search for one.
      summarizationMiddleware({ clearToolResults: !offline, searchConversation: !offline }),
      ...(settings.citations === false ? [] : [citationMiddleware()]),
      ...(plan ? [] : [todoListMiddleware()]),
      ...(settings.toolSearch ? [toolSearchMiddleware({ alwaysOffer })] : []),
      ...guardsFor(settings),
      ...(settings.fetch ? [knownAddressesMiddleware()] : []),
      rewindMiddleware({ folder: homePath("undo") }),
    ],
  };
  try {
    return {
      agent: plan ? createPlanAgent(options) : createDeepAgent(options),
      label: offline ? "offline model (rule-based)" : choice.spec,
      meter: offline ? {} : meterFor(model, price),
      notes: choice.origin === NO_KEY ? [NO_KEY_NOTE] : problems,
      dir,
      commands,
      keys,
      close,
    };
  } catch (cause) {
    await close();
    throw new UsageError(`keelson.config.json: ${messageOf(cause).replace("interruptOn", '"approvals"')}`, { cause });
  }
}
