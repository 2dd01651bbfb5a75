import { AsyncLocalStorage } from "node:async_hooks";
import { checkOptions, messageOf } from "@keelson/common";
import { createMiddleware, failureOf, KeelsonError, type Middleware, type ToolRequest, textOf } from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { isGraphBubbleUp } from "@langchain/langgraph";
import { type Attributes, type Span, SpanKind, SpanStatusCode, type TracerProvider, trace } from "@opentelemetry/api";
import { replyAttributes, requestAttributes } from "./attributes.ts";
import { replyContent, requestContent } from "./content.ts";

/** The options of `tracingMiddleware`. */
export interface TracingOptions {
  /** Default: the provider that the OpenTelemetry SDK has registered. */
  tracerProvider?: TracerProvider;
  /** Also records prompts, replies, tool arguments, results and the text of errors. Default false. */
  captureContent?: boolean;
}

/** The tokens of the innermost agent's own model calls. */
const totals = new AsyncLocalStorage<{ input: number; output: number }>();

function errorType(error: unknown): string {
  if (error instanceof KeelsonError) return error.code;
  return error instanceof Error ? error.name : "_OTHER";
}

/** Records an OpenTelemetry span, in the GenAI conventions, for each agent, model call, tool call and plan step. */
export function tracingMiddleware(options: TracingOptions = {}): Middleware {
  checkOptions("tracingMiddleware", options, ["tracerProvider", "captureContent"]);
  const tracer = (options.tracerProvider ?? trace).getTracer("keelson");
  // Strict, so that the text "false" from an environment variable does not turn it on.
  const captures = (span: Span): boolean => options.captureContent === true && span.isRecording();

  function fail(span: Span, type: string, message: string): void {
    span.setAttribute("error.type", type);
    span.setStatus({ code: SpanStatusCode.ERROR, ...(captures(span) && { message }) });
  }

  function inSpan<T>(
    operation: string,
    subject: unknown,
    more: Attributes,
    work: (span: Span) => Promise<T>,
  ): Promise<T> {
    const kind = operation === "chat" ? SpanKind.CLIENT : SpanKind.INTERNAL;
    const attributes = { "gen_ai.operation.name": operation, ...more };
    return tracer.startActiveSpan(`${operation} ${subject}`, { kind, attributes }, async (span) => {
      try {
        return await work(span);
      } catch (error) {
        if (isGraphBubbleUp(error)) span.setAttribute("keelson.paused", true);
        else fail(span, errorType(error), messageOf(error));
        throw error;
      } finally {
        span.end();
      }
    });
  }

  function checkResult(span: Span, result: ToolMessage): ToolMessage {
    const failure = failureOf(result);
    if (failure) fail(span, failure === "error" ? "tool_error" : `tool_${failure}`, textOf(result));
    return result;
  }

  function traceTool({ toolCall, tool }: ToolRequest, call: () => Promise<ToolMessage>): Promise<ToolMessage> {
    const attributes = {
      "gen_ai.tool.name": toolCall.name,
      "gen_ai.tool.call.id": toolCall.id,
      "gen_ai.tool.type": "function",
      "gen_ai.tool.description": tool?.description,
    };
    return inSpan("execute_tool", toolCall.name, attributes, async (span) => {
      if (captures(span)) span.setAttribute("gen_ai.tool.call.arguments", JSON.stringify(toolCall.args));
      const result = await call();
      if (captures(span)) span.setAttribute("gen_ai.tool.call.result", textOf(result));
      return checkResult(span, result);
    });
  }

  return createMiddleware({
    name: "TracingMiddleware",
    inherit: true,
    wrapsInternalCalls: true,

    async wrapRun({ agent, threadId }, handler) {
      // A model that cannot be built is for the run itself to report, inside the span.
      const model = await agent.model().then(requestAttributes, () => ({}));
      const attributes = { ...model, "gen_ai.agent.name": agent.name, "gen_ai.conversation.id": threadId };
      const used = { input: 0, output: 0 };
      await inSpan("invoke_agent", agent.name, attributes, (span) =>
        totals.run(used, handler).finally(() => {
          if (used.input + used.output === 0) return;
          span.setAttributes({ "gen_ai.usage.input_tokens": used.input, "gen_ai.usage.output_tokens": used.output });
        }),
      );
    },

    wrapModelCall(request, handler) {
      const model = requestAttributes(request.model);
      const attributes = { ...model, "gen_ai.conversation.id": request.runtime.configurable.thread_id };
      return inSpan("chat", model["gen_ai.request.model"], attributes, async (span) => {
        if (captures(span)) span.setAttributes(requestContent(request));
        const reply = await handler(request);
        span.setAttributes({ ...replyAttributes(reply), ...(captures(span) && replyContent(reply)) });
        const used = totals.getStore();
        if (used) used.input += reply.usage_metadata?.input_tokens ?? 0;
        if (used) used.output += reply.usage_metadata?.output_tokens ?? 0;
        return reply;
      });
    },

    wrapToolCall(request, handler) {
      const { step } = request.toolCall;
      const call = (): Promise<ToolMessage> => traceTool(request, () => handler(request));
      if (!step) return call();
      const attributes = { "keelson.plan.step.id": step.id, "keelson.plan.step.attempt": step.attempt };
      return inSpan("plan_step", step.id, attributes, async (span) => checkResult(span, await call()));
    },
  });
}
