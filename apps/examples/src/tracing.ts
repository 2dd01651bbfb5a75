// Traces a run that delegates, with the OpenTelemetry SDK and an exporter that keeps the spans in memory.
import assert from "node:assert/strict";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { createDeepAgent } from "keelson";
import { tracingMiddleware } from "keelson/otel";
import { scriptedModel, toolCall } from "keelson/testing";

const exporter = new InMemorySpanExporter();
const model = scriptedModel([
  [toolCall("task", { description: "List the files.", subagent_type: "general-purpose" })],
  [toolCall("ls")],
  "There are none.",
  "The folder is empty.",
]);

// #region agent
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();

const agent = createDeepAgent({ name: "lead", model, middleware: [tracingMiddleware()] });
await agent.invoke({ messages: "What is in the folder?" });
// #endregion

function outline(parent?: string, indent = ""): string[] {
  const children = exporter.getFinishedSpans().filter((span) => span.parentSpanContext?.spanId === parent);
  return children.flatMap((span) => [indent + span.name, ...outline(span.spanContext().spanId, `${indent}  `)]);
}
console.log(outline().join("\n"));
assert.deepEqual(outline(), [
  "invoke_agent lead",
  "  chat scripted",
  "  execute_tool task",
  "    invoke_agent general-purpose",
  "      chat scripted",
  "      execute_tool ls",
  "      chat scripted",
  "  chat scripted",
]);
