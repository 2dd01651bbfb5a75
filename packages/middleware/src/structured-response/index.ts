import { isDeepStrictEqual } from "node:util";
import { isRecord, parseJson } from "@keelson/common";
import {
  argumentProblem,
  coerceArguments,
  createMiddleware,
  createTool,
  endingOf,
  isFromUser,
  type JsonSchema,
  KeelsonError,
  lastTurn,
  type Middleware,
  reminder,
  type Tool,
  type ToolContext,
  toolError,
  toolResult,
  withFields,
} from "@keelson/engine";
import { refusesForcing } from "@keelson/providers";
import type { ToolMessage } from "@langchain/core/messages";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { Command } from "@langchain/langgraph";
import { z } from "zod/v4";
import { callsOf, textOf } from "../shared/index.ts";

const REMINDER = "format_reminder";
const MAX_REMINDERS = 2;

const answerTools = new WeakSet<Tool>();

/** True for a tool that stands for the model's final answer, and so is no work that a limit could refuse. */
export function isAnswerTool(tool: Tool | undefined): boolean {
  return tool !== undefined && answerTools.has(tool);
}

/** Stores the answer. Where a turn holds several that differ, none is taken, since any choice could be the wrong one. */
function answer(structuredResponse: unknown, context: ToolContext, resultText?: string): Command | ToolMessage {
  const { toolCall, state, runtime } = context;
  const calls = callsOf(lastTurn(state.messages).reply);
  const [first, ...more] = calls.filter(({ name }) => isAnswerTool(runtime.agent.tools.get(name)));
  if (more.some(({ name, args }) => name !== first?.name || !isDeepStrictEqual(args, first.args))) {
    const text = `You gave ${more.length + 1} different final answers, so none was taken. Give exactly one.`;
    return toolError(toolCall, text, "invalid");
  }
  const result = toolResult(toolCall, resultText ?? JSON.stringify(structuredResponse));
  const isRepeat = more.some(({ id }) => id === toolCall.id);
  return isRepeat ? result : new Command({ update: { structuredResponse, messages: [result] } });
}

/** One tool for a schema, or for one of `langchain`'s strategies, which carry theirs as `schema`. */
function answerTool(format: unknown, position: number): Tool {
  const strategy = isRecord(format) && !("~standard" in format) && "schema" in format ? format : undefined;
  const schema = (strategy?.schema ?? format) as JsonSchema;
  const json: JsonSchema = isRecord(schema) ? (toJsonSchema(schema as never) as JsonSchema) : {};
  const { title = strategy?.name, description, type = "object" } = json;
  if (!isRecord(schema) || type !== "object") {
    const text =
      "responseFormat must be the schema of an object. Wrap any other, as in z.object({ items: z.array(…) }).";
    throw new KeelsonError("INVALID_OPTION", text);
  }
  const name = typeof title === "string" && /^[\w-]{1,64}$/.test(title) ? title : `extract-${position + 1}`;
  const { toolMessageContent } = (strategy?.options ?? {}) as { toolMessageContent?: string };
  return createTool({
    name,
    description: description ?? "Give your final answer.",
    schema,
    returnDirect: true,
    idempotent: true,
    run: (args, context) => answer(args, context, toolMessageContent),
  });
}

/** Fills `structuredResponse`. The model answers through a tool, which every provider can do while it thinks. */
export function structuredResponseMiddleware(responseFormat: unknown): Middleware {
  const tools = [responseFormat].flat().map(answerTool);
  for (const tool of tools) answerTools.add(tool);
  const instruction = `Give your final answer by calling ${tools.map(({ name }) => name).join(" or ")}.`;
  return createMiddleware<unknown>({
    name: "StructuredResponseMiddleware",
    role: "root",
    stateSchema: z.object({ structuredResponse: z.unknown().optional() }),
    tools,
    systemPrompt: instruction,
    beforeAgent: (state) => (state.structuredResponse === undefined ? undefined : { structuredResponse: undefined }),
    async wrapModelCall(request, handler) {
      if (request.internal) return handler(request);
      const forced = request.model.profile?.toolChoice === true && !request.toolChoice;
      const unforced = (error: unknown) => (refusesForcing(error) ? handler(request) : Promise.reject(error));
      const reply = await (forced ? handler({ ...request, toolChoice: "any" }).catch(unforced) : handler(request));
      if (reply.tool_calls?.length || reply.invalid_tool_calls?.length) return reply;
      // The engine continues such a reply, or says why it could not. A limit that ended the turn has said why.
      if (endingOf(reply) !== "finished" || reply.response_metadata.finish_reason === "no_reply") return reply;

      // Some models write the answer as JSON text. It then goes through the tool all the same.
      const written = parseJson(textOf(reply).replace(/^\s*```\w*|```\s*$/g, ""));
      for (const each of isRecord(written) ? tools : []) {
        const args = coerceArguments(each, written as Record<string, unknown>);
        if (await argumentProblem(each, args)) continue;
        return withFields(reply, { tool_calls: [{ name: each.name, args }], tool_call_chunks: [] });
      }
      const { messages } = request.state;
      const reminded = messages
        .slice(messages.findLastIndex(isFromUser))
        .filter((each) => each.additional_kwargs.lc_source === REMINDER);
      if (reminded.length >= MAX_REMINDERS) return new Command({ update: { stopReason: "no_structured_response" } });
      return new Command({ update: { messages: [reminder(instruction, REMINDER)], jumpTo: "model" } });
    },
  });
}
