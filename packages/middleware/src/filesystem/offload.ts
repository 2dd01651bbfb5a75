import { HISTORY_FOLDER, RESULTS_FOLDER, StateBackend } from "@keelson/backends";
import {
  incremental,
  isFromUser,
  lastTurn,
  type ModelRequest,
  type Runtime,
  type State,
  type ToolRequest,
  withFields,
} from "@keelson/engine";
import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { callsOf } from "../shared/index.ts";
import {
  contextWindowOf,
  estimateTokens,
  fixedTokens,
  messageTokens,
  provenWindowOf,
  takeTokens,
} from "../window/index.ts";
import { asFileText, digest, fileNameFor, harnessBackendOf } from "../workspace/index.ts";
import { savedNote, unsavedNote } from "./prompts.ts";

const EDGE_LINES = 5;
const EDGE_TOKENS = 200;
const RESULT_TOKENS = 20_000;
const MESSAGE_TOKENS = 50_000;
const LEAST_TOKENS = 500;

/** What one result may take: a quarter of the window, and half of it for all the results of a turn together. */
export async function resultLimit(state: State, runtime: Runtime): Promise<number> {
  const calls = callsOf(lastTurn(state.messages).reply).length;
  const share = (await provenWindowOf(state, runtime)) / Math.max(4, 2 * calls);
  return Math.floor(Math.max(LEAST_TOKENS, Math.min(RESULT_TOKENS, share)));
}

/** What the user's words may take in one turn. Beyond what fits beside the prompt, they would be summarized unread. */
export async function messageLimit(request: ModelRequest): Promise<number> {
  const window = await contextWindowOf(request.runtime);
  return Math.min(MESSAGE_TOKENS, window / 2, Math.max((window - fixedTokens(request)) * 0.7, LEAST_TOKENS));
}

const reversed = (text: string): string => [...text].reverse().join("");

function previewOf(text: string): string {
  const window = EDGE_TOKENS * 4;
  const head = takeTokens(text.slice(0, window).split("\n").slice(0, EDGE_LINES).join("\n"), EDGE_TOKENS);
  const end = text.slice(head.length).slice(-window).trimEnd().split("\n").slice(-EDGE_LINES).join("\n");
  const tail = reversed(takeTokens(reversed(end), EDGE_TOKENS));
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < text.length - 1; at = text.indexOf("\n", at + 1)) lines++;
  return `${head}\n[… ${text.length} characters in ${lines} ${lines === 1 ? "line" : "lines"} …]\n${tail}`.toWellFormed();
}

/** The text of all blocks, each on a new line. `message.text` would run them together. */
function wholeText(message: BaseMessage): string {
  if (typeof message.content === "string") return message.content;
  return message.content.flatMap((block) => (block.type === "text" ? String(block.text) : [])).join("\n");
}

/** A message's content with its text replaced. Images and other blocks stay. */
function withText({ content }: BaseMessage, text: string): BaseMessage["content"] {
  const others = typeof content === "string" ? [] : content.filter(({ type }) => type !== "text");
  return others.length > 0 ? [{ type: "text", text }, ...others] : text;
}

/** Moves a result that is over the limit to a file, and leaves a preview in its place. */
export async function offloadResult(
  { toolCall, state, runtime }: ToolRequest,
  result: ToolMessage,
  limit: number,
): Promise<ToolMessage | Command> {
  const text = wholeText(result);
  if (estimateTokens(text) <= limit) return result;
  const backend = await harnessBackendOf(state, runtime);
  // A call id is unique only in its transcript, and other threads and subagents may write to the same folder.
  const alone = backend instanceof StateBackend && runtime.path.length === 0;
  const plain = `${RESULTS_FOLDER}/${fileNameFor(toolCall.id)}`;
  const free = alone && (await backend.readRaw(`${plain}.txt`)).error;
  const savedAt = free ? `${plain}.txt` : `${plain}-${digest(text)}.txt`;

  const { error, filesUpdate } = await backend.write(savedAt, asFileText(text));
  if (error) return withFields(result, { content: withText(result, unsavedNote(error, previewOf(text))) });
  const note = withFields(result, {
    content: withText(result, savedNote("This result", savedAt, previewOf(text))),
    tool_call_id: toolCall.id,
    response_metadata: { ...result.response_metadata, savedAt },
  });
  return filesUpdate ? new Command({ update: { files: filesUpdate, messages: [note] } }) : note;
}

const standIns = new WeakMap<BaseMessage, { path: string; message: BaseMessage } | undefined>();

function standInFor(message: BaseMessage, limit: number): { path: string; message: BaseMessage } | undefined {
  if (message.type !== "human" || messageTokens(message) <= limit || !isFromUser(message)) return undefined;
  const text = wholeText(message);
  if (!standIns.has(message) && estimateTokens(text) > limit) {
    const path = `${HISTORY_FOLDER}/message_${digest(text)}.txt`;
    const content = withText(message, savedNote("This message", path, previewOf(text)));
    standIns.set(message, { path, message: withFields(message, { content }) });
  }
  return standIns.get(message);
}

const isSteering = (message: BaseMessage): boolean => message.additional_kwargs.lc_source === "steer";

const humanPositions = incremental<readonly number[]>([], (known, messages, from) =>
  known.concat(messages.slice(from).flatMap(({ type }, index) => (type === "human" ? from + index : []))),
);

/** The model's view with a preview for each oversized user message. The stored messages stay whole. */
export async function offloadMessages(
  { messages, state, runtime }: ModelRequest,
  limit: number,
): Promise<{ messages: BaseMessage[]; update?: Record<string, unknown> }> {
  const known = (state._savedMessages ?? []) as string[];
  const [saved, files] = [[...known], {}];
  let view = messages;
  let inView = 0;
  for (const index of humanPositions(messages)) {
    const message = messages[index] as BaseMessage;
    const before = messages[index - 1];
    // Steering arrives together with the user's messages beside it, so they share the limit.
    if (before?.type !== "human" || !(isSteering(before) || isSteering(message))) inView = 0;
    const standIn = standInFor(message, Math.max(limit - inView, Math.min(limit, LEAST_TOKENS)));
    inView += messageTokens(standIn?.message ?? message);
    if (!standIn) continue;
    if (!saved.includes(standIn.path)) {
      const backend = await harnessBackendOf(state, runtime);
      const { error, filesUpdate } = await backend.write(standIn.path, asFileText(wholeText(message)));
      // The file could not be saved, so the model gets the whole message.
      if (error) continue;
      Object.assign(files, filesUpdate);
      saved.push(standIn.path);
    }
    view = view.with(index, standIn.message);
  }
  return { messages: view, ...(saved.length > known.length && { update: { files, _savedMessages: saved } }) };
}
