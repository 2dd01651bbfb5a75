import { setTimeout as sleep } from "node:timers/promises";
import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import {
  BaseChatModel,
  type BaseChatModelCallOptions,
  type BindToolsInput,
} from "@langchain/core/language_models/chat_models";
import type { ModelProfile } from "@langchain/core/language_models/profile";
import { AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { decide } from "./decide.ts";

const TURN_MS = 250;
const CHUNK_MS = 8;

interface CallOptions extends BaseChatModelCallOptions {
  tools?: string[];
}

/**
 * A chat model made of rules, for trying Keelson without a key. It searches for the words of a question and quotes
 * what it finds. It keeps nothing between requests, and reports no tokens since it uses none.
 */
export class OfflineModel extends BaseChatModel<CallOptions> {
  readonly model: string = "offline";
  readonly #paced: boolean;

  /** A `paced` model pauses between turns and words, so that a person can follow the run. */
  constructor({ paced = false } = {}) {
    super({});
    this.#paced = paced;
  }

  _llmType(): string {
    return "offline";
  }

  override get profile(): ModelProfile {
    return { maxInputTokens: 1_000_000, toolCalling: true };
  }

  override bindTools(tools: BindToolsInput[], options?: Partial<CallOptions>): ReturnType<this["withConfig"]> {
    const names = tools.map((tool) => ("name" in tool ? tool.name : convertToOpenAITool(tool).function.name));
    return this.withConfig({ ...options, tools: names }) as ReturnType<this["withConfig"]>;
  }

  async _generate(messages: BaseMessage[], { tools = [] }: this["ParsedCallOptions"]): Promise<ChatResult> {
    const { text = "", calls = [] } = decide(messages, tools);
    return { generations: [{ text, message: new AIMessage({ content: text, tool_calls: calls }) }] };
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    { tools = [], signal }: this["ParsedCallOptions"],
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    const { text = "", calls = [] } = decide(messages, tools);
    const words = (text.match(/\s*\S{1,12}|\s+/gu) ?? []).map((content) => new AIMessageChunk({ content }));
    const tool_call_chunks = calls.map(({ id, name, args }, index) => ({
      id,
      name,
      index,
      args: JSON.stringify(args),
    }));
    if (this.#paced) await sleep(TURN_MS, undefined, { signal });
    for (const message of [...words, new AIMessageChunk({ content: "", tool_call_chunks })]) {
      if (this.#paced) await sleep(CHUNK_MS, undefined, { signal });
      const chunk = new ChatGenerationChunk({ message, text: message.text });
      yield chunk;
      await runManager?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
  }
}
