import { type ToolCall, toolResult, withFields } from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";

/**
 * What a plan's `{{id}}` stands for, as a tool gives it in `artifact.stepData`: a `value`, or else the result's text
 * without `header` and `footer`. A large result names those two, so that its text is not stored a second time.
 */
export interface StepData {
  /** What `{{id}}` stands for, if that is not the result's text. */
  value?: unknown;
  /** Text at the start of the result that is meant only for the model. */
  header?: string;
  /** Text at the end of the result that is meant only for the model. */
  footer?: string;
  /** The text is a page of this file, whose line ends it has lost. */
  file?: string;
  /** Why the result cannot be passed on, as when part of it is missing. */
  problem?: string | undefined;
}

/** A tool's result, which also has its data if the call is a step of a plan. */
export function resultWithData(call: ToolCall, content: ToolMessage["content"], stepData: StepData): ToolMessage {
  const result = toolResult(call, content);
  return call.step ? withFields(result, { artifact: { stepData } }) : result;
}
