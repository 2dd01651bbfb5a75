import { isDeepStrictEqual } from "node:util";
import { isRecord, parseJson } from "@keelson/common";
import { createTool, KeelsonError, type Tool, type ToolContext, toolError, toolResult } from "@keelson/engine";
import { keepsSources, withSources } from "@keelson/middleware/shared";
import type { ContentBlock, MessageContent } from "@langchain/core/messages";
import type { DynamicStructuredTool } from "@langchain/core/tools";
import { isGraphBubbleUp } from "@langchain/langgraph";
import { type Connection, rootCause } from "./connection.ts";
import { askingFor } from "./elicitation.ts";
import { sourcesIn } from "./sources.ts";

type Output = [content: string | ContentBlock[], artifacts: { type: string; data?: unknown }[]];

// The statuses with which servers turn away a session that they have lost in a restart.
const SESSION_GONE = [400, 404];
const NEVER_SENT = ["ECONNREFUSED", "ENOTFOUND", "NOT_CONNECTED", "MCP_LOGIN_NEEDED"];

/** Servers wrap a result that is no object as `{ result }`. */
function repeats(text: string, data: unknown): boolean {
  const said = parseJson(text);
  return [said, { result: said }, { result: text }].some((form) => isDeepStrictEqual(form, data));
}

/** A server should repeat its structured result as text, but need not. This is the text for one that has not. */
function unsaid(data: unknown, texts: unknown[]): string[] {
  const isSaid = data === undefined || texts.some((text) => typeof text === "string" && repeats(text, data));
  return isSaid ? [] : [JSON.stringify(data)];
}

const dataOf = ([, artifacts]: Output): unknown =>
  artifacts.find(({ type }) => type === "mcp_structured_content")?.data;

/** One string where that loses nothing, since every provider takes it and it can be offloaded. */
function toContent(output: Output): MessageContent {
  const [content] = output;
  const given = typeof content === "string" ? [{ type: "text", text: content }] : content;
  const more = unsaid(
    dataOf(output),
    given.map(({ text }) => text),
  );
  const blocks = [...given, ...more.map((text) => ({ type: "text", text }))].map((block: ContentBlock) =>
    block.type === "file" && block.url ? { type: "text", text: `Resource: ${block.url}` } : block,
  );
  return blocks.every(({ type }) => type === "text") ? blocks.map(({ text }) => text).join("\n") : blocks;
}

/** A server's tool under a stable name, which outlives any one session. */
export function remoteTool(server: Connection, listed: DynamicStructuredTool, name: string, timeoutMs: number): Tool {
  const hints = listed.metadata?.annotations;
  const readOnly = isRecord(hints) && hints.readOnlyHint === true;
  const idempotent = isRecord(hints) && hints.idempotentHint === true;

  async function run(args: unknown, context: ToolContext): Promise<unknown> {
    const { signal, toolCall } = context;
    const session = await server.session();
    const tool = session.tools.get(listed.name);
    if (!tool) throw new KeelsonError("MCP_CALL_FAILED", `The MCP server "${server.name}" no longer has this tool.`);
    try {
      // Through `invoke`, callbacks would see each call twice.
      const output = (await askingFor(server.name, context, () =>
        tool.func(args, undefined, { signal, metadata: { timeoutMs } }),
      )) as Output;
      if (!toolCall) return toContent(output);
      const read = keepsSources(context) ? sourcesIn(output[0], dataOf(output), args) : [];
      return withSources(context, toolResult(toolCall, toContent(output)), read);
    } catch (error) {
      if (isGraphBubbleUp(error)) throw error;
      signal?.throwIfAborted();
      const { result } = error as { result?: { content: { text?: string }[]; structuredContent?: unknown } };
      const words = result?.content.flatMap(({ text }) => text ?? []) ?? [];
      const said = [...words, ...unsaid(result?.structuredContent, words)].join("\n");
      if (result) throw new KeelsonError("MCP_CALL_FAILED", said || "The tool failed, and did not say why.");

      const { code, status = 0 } = rootCause(error) as { code?: unknown; status?: number };
      if (SESSION_GONE.includes(status)) session.alive = false;
      const text = `The call to the MCP server "${server.name}" failed: ${server.describe(error)}`;
      // A JSON-RPC error has a numeric code. Like a 4xx status, it is the server's own word that the call failed.
      const known = typeof code === "number" || (status >= 400 && status < 500) || NEVER_SENT.includes(String(code));
      if (known || readOnly || idempotent || !toolCall) throw new KeelsonError("MCP_CALL_FAILED", text);
      return toolError(toolCall, `${text} It may have taken effect: check before repeating it.`, "unknown");
    }
  }

  const description = listed.description || `The ${listed.name} tool of ${server.name}.`;
  return createTool({ name, description, schema: listed.schema as object, readOnly, idempotent, run });
}
