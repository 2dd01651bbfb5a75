import { type ModelRequest, type Tool, toolName } from "@keelson/engine";
import { estimateTokens } from "@keelson/providers";
import type { BaseMessage } from "@langchain/core/messages";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { callsOf } from "../shared/index.ts";

const PER_MESSAGE = 8;
const PER_CALL = 24;
/** An image or a file costs about this much, however long its encoding. */
const PER_MEDIA_BLOCK = 1_500;

function cached<T extends object>(estimate: (value: T) => number): (value: T) => number {
  const sizes = new WeakMap<T, number>();
  return (value) => {
    let size = sizes.get(value);
    if (size === undefined) {
      size = estimate(value);
      sizes.set(value, size);
    }
    return size;
  };
}

export const messageTokens = cached((message: BaseMessage): number => {
  const { content, additional_kwargs } = message;
  let size = PER_MESSAGE + estimateTokens(String(additional_kwargs.reasoning_content ?? ""));
  for (const block of typeof content === "string" ? [{ type: "text", text: content }] : content) {
    const media = /image|audio|video|file|document/.test(block.type);
    size += media
      ? PER_MEDIA_BLOCK
      : estimateTokens(typeof block.text === "string" ? block.text : JSON.stringify(block));
  }
  for (const { args } of callsOf(message)) size += PER_CALL + estimateTokens(JSON.stringify(args));
  return size;
});

export const toolTokens = cached((tool: Tool): number =>
  estimateTokens(JSON.stringify([toolName(tool), tool.description, tool.schema ? toJsonSchema(tool.schema) : tool])),
);

export function sumTokens(messages: readonly BaseMessage[], from = 0): number {
  let sum = 0;
  for (let index = from; index < messages.length; index++) sum += messageTokens(messages[index] as BaseMessage);
  return sum;
}

/** The tokens of a request that no summary can shrink. */
export function fixedTokens({ systemPrompt, tools }: ModelRequest): number {
  return tools.reduce((sum, tool) => sum + toolTokens(tool), estimateTokens(systemPrompt));
}
