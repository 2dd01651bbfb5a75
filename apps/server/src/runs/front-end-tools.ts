// A front end may offer tools that it runs itself. A call of one pauses the run, and a later run brings the result.
// It may also say what its page shows.
import { withPrompt } from "@keelson/middleware/shared";
import { ToolMessage } from "@langchain/core/messages";
import type { Interrupt } from "@langchain/langgraph";
import { createMiddleware, createTool, type DeepAgent, type ToolContext } from "keelson";

export interface FrontEnd {
  tools: { name: string; description: string; parameters?: Record<string, unknown> | null | undefined }[];
  /** For the calls that the front end has run. */
  results: { callId: string; content: string | object[]; failed: boolean }[];
  /** A paragraph for the system prompt. */
  prompt?: string | undefined;
}

/** The key of `configurable` that holds a run's `FrontEnd`. No request can set a key of this form. */
export const FRONT_END = "__keelson_front_end";

const PAUSE = "front_end_call";

/** The id of the call whose result this pause waits for, if it waits for a front end. */
export function frontEndCallIn({ value }: Interrupt<unknown>): string | undefined {
  const { type, callId } = (value ?? {}) as { type?: unknown; callId?: string };
  return type === PAUSE ? callId : undefined;
}

const frontEndOf = ({ configurable }: ToolContext["runtime"]): FrontEnd => configurable[FRONT_END] as FrontEnd;

function run(args: unknown, { toolCall, runtime, interrupt }: ToolContext): unknown {
  const result = frontEndOf(runtime).results.find(({ callId }) => callId === toolCall.id);
  if (!result) interrupt({ type: PAUSE, callId: toolCall.id, name: toolCall.name, args });
  const { content = "The front end gave no result.", failed = true } = result ?? {};
  return new ToolMessage({
    tool_call_id: toolCall.id,
    content: content as string,
    status: failed ? "error" : "success",
  });
}

function toTool({ name, description, parameters }: FrontEnd["tools"][number]) {
  return createTool({
    name,
    description,
    schema: { type: "object", properties: {}, ...parameters },
    idempotent: true,
    run,
  });
}

// It has no node and no state, so the agent's threads are the same with it and without.
const middleware = createMiddleware({
  name: "FrontEndToolsMiddleware",
  role: "root",
  wrapModelCall(request, handler) {
    const { tools, prompt } = frontEndOf(request.runtime);
    const told = prompt ? withPrompt(request, prompt) : request;
    return handler({ ...told, tools: [...request.tools, ...tools.map(toTool)] });
  },
  wrapToolCall(request, handler) {
    const { id, name } = request.toolCall;
    const { tools, results } = frontEndOf(request.runtime);
    const isTheirs = tools.some((each) => each.name === name) || results.some(({ callId }) => callId === id);
    // The front end checks the arguments. A client's schema could hold a pattern that stalls the server.
    return handler(isTheirs && !request.tool ? { ...request, tool: toTool({ name, description: "" }) } : request);
  },
});

const copies = new WeakMap<DeepAgent, DeepAgent>();

/** The agent, made to offer the tools and the prompt of each run's `FrontEnd` too. */
export function withFrontEndTools(agent: DeepAgent): DeepAgent {
  // It stands first, so that guards see these calls and the summary counts these tools.
  const copy = copies.get(agent) ?? agent.withSpec({ middleware: [middleware, ...(agent.spec.middleware ?? [])] });
  copies.set(agent, copy);
  return copy;
}
