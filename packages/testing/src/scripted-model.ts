import { checkTrailingOptions } from "@keelson/common";
import { KeelsonError, newCallId, type Tool, type ToolCall, textOf, toolName } from "@keelson/engine";
import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import {
  BaseChatModel,
  type BaseChatModelCallOptions,
  type BindToolsInput,
} from "@langchain/core/language_models/chat_models";
import type { ModelProfile } from "@langchain/core/language_models/profile";
import { AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import { checkReply, checkScript } from "./check-script.ts";

/** Text, a list of calls, a whole message, or an error to throw. */
export type ScriptedReply = string | ToolCall[] | AIMessage | Error;

/** What a scripted model was sent. */
export interface ScriptedRequest {
  /** As sent, with the system message. */
  messages: BaseMessage[];
  /** The names of the tools offered. */
  tools: string[];
  /** The tool that the request forces, if any. */
  toolChoice: unknown;
  /** How many replies `messages` already holds, so 0 at first. A script that goes by it stays right after a restart. */
  readonly turn: number;
  /** The first user message: in a subagent, its task. */
  readonly task: string;
  /** The text of every tool result. */
  readonly results: string[];
  /** The text of every message. */
  readonly text: string;
  /** Aborts when the run is stopped. */
  signal: AbortSignal | undefined;
}

type Responder = (
  request: ScriptedRequest,
  index: number,
) => ScriptedReply | undefined | Promise<ScriptedReply | undefined>;
/** Replies in order, or a function of each request. */
export type Script = readonly ScriptedReply[] | Responder;

/** The options of `scriptedModel`. */
export interface ScriptedModelOptions {
  /** Declared as `profile.maxInputTokens`. Default 1,000,000; `null` declares none. A small one brings on summaries. */
  contextWindow?: number | null;
  /** The reply to a request that offers no tools, as a summary request does. Without it, the script answers. */
  summary?: string | Responder;
  /** More of the model's profile. */
  profile?: ModelProfile & Record<string, unknown>;
  /** Default true. Turn it off for long runs, where the requests would fill memory. */
  record?: boolean;
}

interface CallOptions extends BaseChatModelCallOptions {
  tools?: string[];
}

/** A tool call for a script. */
export function toolCall(name: string, args: Record<string, unknown> = {}, id: string = newCallId()): ToolCall {
  return { id, name, args, type: "tool_call" };
}

function textsOf({ messages }: ScriptedRequest, type: string): string[] {
  return messages.filter((message) => message.type === type).map(textOf);
}

// All requests share these. V8 holds on to a new getter, and so to the messages that it reads, until a full collection.
const DERIVED = Object.getOwnPropertyDescriptors<ThisType<ScriptedRequest>>({
  get turn(): number {
    return textsOf(this, "ai").length;
  },
  get task(): string {
    return textsOf(this, "human")[0] ?? "";
  },
  get results(): string[] {
    return textsOf(this, "tool");
  },
  get text(): string {
    return this.messages.map(textOf).join("\n");
  },
});

function toRequest(messages: BaseMessage[], { tools = [], tool_choice, signal }: CallOptions): ScriptedRequest {
  const request = { messages, tools, signal, toolChoice: tool_choice };
  return Object.defineProperties(request, DERIVED as PropertyDescriptorMap) as ScriptedRequest;
}

/** A chat model that follows a script and records what it was asked. */
export class ScriptedModel extends BaseChatModel<CallOptions> {
  /** Its name in usage and records: `"scripted"`. */
  readonly model: string = "scripted";
  /** The requests that the script answered. */
  readonly requests: ScriptedRequest[] = [];
  /** The requests that the `summary` option answered. */
  readonly summaries: ScriptedRequest[] = [];
  readonly #script: Script;
  readonly #options: ScriptedModelOptions;
  #turns = 0;
  #summaries = 0;

  constructor(script: Script, options: ScriptedModelOptions) {
    super({});
    this.#script = script;
    this.#options = options;
  }

  _llmType(): string {
    return "scripted";
  }

  override get profile(): ModelProfile {
    const { contextWindow = 1_000_000, profile } = this.#options;
    return { ...(contextWindow !== null && { maxInputTokens: contextWindow }), ...profile };
  }

  override bindTools(tools: BindToolsInput[], options?: Partial<CallOptions>): ReturnType<this["withConfig"]> {
    return this.withConfig({ ...options, tools: (tools as Tool[]).map(toolName) }) as ReturnType<this["withConfig"]>;
  }

  async #next(request: ScriptedRequest): Promise<ScriptedReply | undefined> {
    const { summary, record = true } = this.#options;
    if (summary !== undefined && request.tools.length === 0) {
      if (record) this.summaries.push(request);
      return typeof summary === "string" ? summary : summary(request, this.#summaries++);
    }
    if (record) this.requests.push(request);
    const index = this.#turns++;
    return typeof this.#script === "function" ? this.#script(request, index) : this.#script[index];
  }

  async #reply(messages: BaseMessage[], options: CallOptions): Promise<AIMessage> {
    const reply = await this.#next(toRequest(messages, options));
    if (reply === undefined)
      throw new KeelsonError(
        "SCRIPT_ENDED",
        `The script has no reply for request ${this.#turns}. Add one, or find the extra turn.`,
      );
    checkReply(reply);
    if (reply instanceof Error) throw reply;
    if (typeof reply === "string") return new AIMessage(reply);
    return Array.isArray(reply) ? new AIMessage({ content: "", tool_calls: reply }) : reply;
  }

  async _generate(messages: BaseMessage[], options: this["ParsedCallOptions"]): Promise<ChatResult> {
    const message = await this.#reply(messages, options);
    return { generations: [{ message, text: textOf(message) }] };
  }

  /** Streams text word by word, then the calls and the usage. */
  override async *_streamResponseChunks(
    messages: BaseMessage[],
    options: this["ParsedCallOptions"],
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    const reply = await this.#reply(messages, options);
    const { id, usage_metadata, response_metadata, additional_kwargs } = reply;
    const calls = (reply.tool_calls ?? []).map((call) => ({ ...call, args: JSON.stringify(call.args) }));
    const tool_call_chunks = [...calls, ...(reply.invalid_tool_calls ?? [])].map(({ id, name, args }, index) => ({
      id,
      name,
      args,
      index,
    }));
    const words = (textOf(reply).match(/\s*\S+\s*|\s+/g) ?? []).map((content) => new AIMessageChunk({ id, content }));
    const last = new AIMessageChunk({
      id,
      content: "",
      tool_call_chunks,
      usage_metadata,
      response_metadata,
      additional_kwargs,
    });
    for (const message of [...words, last]) {
      const chunk = new ChatGenerationChunk({ message, text: textOf(message) });
      yield chunk;
      await runManager?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
  }
}

/** A chat model for tests: it gives the script's replies, and records each request in `requests`. */
export function scriptedModel(script: Script, options: ScriptedModelOptions = {}): ScriptedModel {
  checkTrailingOptions("scriptedModel", options, ["contextWindow", "summary", "profile", "record"]);
  checkScript(script);
  return new ScriptedModel(script, options);
}
