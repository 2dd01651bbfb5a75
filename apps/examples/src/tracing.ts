// Traces a run, with the OpenTelemetry SDK and an exporter that keeps the spans in memory.
import assert from "node:assert/strict";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { createDeepAgent } from "keelson";
import { tracingMiddleware } from "keelson/otel";
import { scriptedModel, toolCall } from "keelson/testing";

// #region agent
const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();

const model = scriptedModel([[toolCall("ls")], "Nothing."]);
const agent = createDeepAgent({ name: "lead", model, middleware: [tracingMiddleware()] });
await agent.invoke({ messages: "What is in the folder?" });
// #endregion

function outline(parent?: string, indent = ""): string[] {
  const children = exporter.getFinishedSpans().filter((span) => span.parentSpanContext?.spanId === parent);
  return children.flatMap((span) => [indent + span.name, ...outline(span.spanContext().spanId, `${indent}  `)]);
}
console.log(outline().join("\n"));
assert.deepEqual(outline(), ["invoke_agent lead", "  chat scripted", "  execute_tool ls", "  chat scripted"]);
