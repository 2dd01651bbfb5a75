import { checkOptions } from "@keelson/common";
import { KeelsonError, type ModelRequest, withFields } from "@keelson/engine";
import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import { messageTokens, sumTokens } from "../window/index.ts";
import { findCut } from "./cut.ts";
import { stubText } from "./prompts.ts";
import { type ContextSize, checkSize, reaches } from "./size.ts";

/** When old tool results are cleared from the model's view, and which of them stay. */
export interface ClearingOptions {
  /**
   * A batch is cleared once the results in view add up to this, and half of it can be freed. Default: 20% of the
   * window.
   */
  trigger?: ContextSize;
  /** The recent context that a batch leaves whole. Default: three eighths of the trigger. */
  keep?: ContextSize;
  /** Tools whose results always stay. Default `["task"]`, since a subagent's report is already a summary. */
  excludeTools?: readonly string[];
}

export interface ClearingSettings extends Required<ClearingOptions> {
  smallestWindow: number;
}

/** Which results a stub stands in for. It holds all that decides their text, so that a reload shows the same view. */
export interface Clearing {
  /** The number of messages that it covers, and the id of the last. */
  cut: number;
  lastId: string | undefined;
  /** The number of messages that there were when it was made. */
  madeAt: number;
  excludeTools: readonly string[];
  /** The model has the tool that shows a result again. */
  searchable: boolean;
  /** What middleware keep in view, such as a skill that was read, frozen so that later requests only append. */
  anchors: string;
}

/** Below this, a few results fill the window, and a summary keeps more of them than stubs would. */
const LARGE_WINDOW = 100_000;
/** A result of fewer tokens is not worth clearing, since its stub would be a third as long. */
const SMALLEST_RESULT = 200;

export function clearingSettings(given: boolean | ClearingOptions | undefined): ClearingSettings | undefined {
  if (given === false) return undefined;
  const options = given === true || given === undefined ? {} : given;
  if (!options || typeof options !== "object" || !Array.isArray(options.excludeTools ?? [])) {
    const text = "clearToolResults must be true, false or { trigger, keep, excludeTools }, with a list of tool names.";
    throw new KeelsonError("INVALID_OPTION", text);
  }
  checkOptions("clearToolResults", options, ["trigger", "keep", "excludeTools"]);
  const trigger = checkSize(options.trigger ?? { type: "fraction", value: 0.2 });
  return {
    trigger,
    keep: checkSize(options.keep ?? { type: trigger.type, value: trigger.value * 0.375 }),
    excludeTools: options.excludeTools ?? ["task"],
    smallestWindow: given === undefined ? LARGE_WINDOW : 0,
  };
}

function isClearable(message: BaseMessage, excludeTools: readonly string[]): message is ToolMessage {
  return (
    message.type === "tool" && messageTokens(message) >= SMALLEST_RESULT && !excludeTools.includes(message.name ?? "")
  );
}

const stubs = new WeakMap<BaseMessage, { position: number; searchable: boolean; stub: BaseMessage }>();

/** A message as the model sees it. A stub is made once, so that each request is seen to extend the one before. */
export function shownAs(message: BaseMessage, position: number, clearing: Clearing | undefined): BaseMessage {
  if (!clearing || position >= clearing.cut || !isClearable(message, clearing.excludeTools)) return message;
  const { searchable } = clearing;
  const known = stubs.get(message);
  if (known?.position === position && known.searchable === searchable) return known.stub;
  const stub = withFields(message, { content: stubText(message.text, searchable ? position + 1 : undefined) });
  stubs.set(message, { position, searchable, stub });
  return stub;
}

/** Where the next batch ends, if one is due. `from` is the first message that is still whole in the view. */
export function nextBatch(
  { trigger, keep, excludeTools }: ClearingSettings,
  { messages }: ModelRequest,
  from: number,
  window: number,
): number | undefined {
  const amountBefore = (end: number, times = 1): { messages: number; tokens: number } => {
    const results = messages.slice(from, end).filter((message) => isClearable(message, excludeTools));
    return { messages: results.length * times, tokens: sumTokens(results) * times };
  };
  if (!reaches(trigger, amountBefore(messages.length), window)) return undefined;
  // A result that the model has not read yet is never cleared, even where steering has followed it.
  const unread = messages.findLastIndex(({ type }) => type === "ai");
  const cut = Math.min(findCut(messages, from, [keep], window, Infinity), unread);
  // Each batch costs a cache miss, so one that frees less than half of the trigger waits.
  const freed = amountBefore(cut, 2);
  return cut > from && freed.messages > 0 && reaches(trigger, freed, window) ? cut : undefined;
}
