import {
  createMiddleware,
  isRecord,
  type Middleware,
  type ModelRequest,
  type ModelSource,
  reminder,
  textOf,
  withFields,
} from "@keelson/engine";
import { AIMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { surveyWorkspace } from "../filesystem/index.ts";
import { isOverflow } from "../summarization/summarize.ts";
import { allowedToolsOf, PLAN_SETTINGS } from "./options.ts";
import { NO_PLAN, plannerPrompt } from "./prompts.ts";
import { planningOf } from "./revision.ts";
import { SUBMIT_PLAN } from "./state.ts";

const MAX_ATTEMPTS = 3;

/** A plan that a model wrote as text, in a fence or amid prose, perhaps as JSON that is not quite right. */
async function planIn(text: string): Promise<Record<string, unknown> | undefined> {
  const { jsonrepair } = await import("jsonrepair");
  const fenced = [...text.matchAll(/```\w*\n([\s\S]*?)```/g)].map(([, code = ""]) => code);
  const between = (open: string, close: string): string => text.slice(text.indexOf(open), text.lastIndexOf(close) + 1);
  for (const candidate of [...fenced, between("{", "}"), between("[", "]")]) {
    try {
      const value: unknown = JSON.parse(jsonrepair(candidate));
      const written = Array.isArray(value) ? { steps: value } : isRecord(value) && (value.arguments ?? value);
      const isStep = (step: unknown): boolean => isRecord(step) && "id" in step;
      if (isRecord(written) && Array.isArray(written.steps) && written.steps.some(isStep)) return written;
    } catch {
      // Not JSON, even with repair: try the next.
    }
  }
  return undefined;
}

/** The reply with its plan as a call, if it has one in any form. */
async function asSubmission(reply: AIMessage): Promise<AIMessage | undefined> {
  if (reply.tool_calls?.length) return reply;
  // Repair would close a plan that was cut off, and its last steps would be missing unseen.
  if (reply.response_metadata.finish_reason === "length") return reply.invalid_tool_calls?.length ? reply : undefined;
  const args = await planIn(reply.invalid_tool_calls?.[0]?.args ?? textOf(reply));
  if (!args) return reply.invalid_tool_calls?.length ? reply : undefined;
  const { id, usage_metadata, additional_kwargs } = reply;
  return withFields(new AIMessage(""), {
    id,
    usage_metadata,
    additional_kwargs,
    tool_calls: [{ name: SUBMIT_PLAN, args }],
  });
}

function refusesForcing(error: unknown): boolean {
  return [400, 422].includes((error as { status?: number }).status ?? 0) && !isOverflow(error);
}

async function demandPlan(
  request: ModelRequest,
  handler: (request: ModelRequest) => Promise<AIMessage>,
): Promise<AIMessage | Command> {
  let forced = request.model.profile?.toolChoice !== false;
  let { messages } = request;
  for (let attempts = 0; attempts < MAX_ATTEMPTS; ) {
    let reply: AIMessage;
    try {
      reply = await handler({ ...request, messages, silent: true, toolChoice: forced ? SUBMIT_PLAN : undefined });
    } catch (error) {
      if (!forced || !refusesForcing(error)) throw error;
      forced = false;
      continue;
    }
    const submission = await asSubmission(reply);
    if (submission) return submission;
    messages = [...messages, reply, reminder(NO_PLAN)];
    attempts++;
  }
  return new Command({ update: { stopReason: "no_plan" } });
}

/** Makes the model submit a plan for each user message, and offers it no other way to act. */
export function planFirstMiddleware(plannerModel?: ModelSource): Middleware {
  const middleware: Middleware = createMiddleware({
    name: "PlanFirstMiddleware",
    async wrapModelCall(request, handler) {
      const { state, runtime, tools, systemMessage } = request;
      const offered = tools.filter(({ name, returnDirect }) => name === SUBMIT_PLAN || returnDirect);
      // Once for a run, so that each request extends the one before.
      const prompt = await runtime.shared(middleware, async () => {
        const { files, os } = await surveyWorkspace(state, runtime);
        const [settings] = runtime.agent.provided(PLAN_SETTINGS);
        const allowed = settings && (await allowedToolsOf(settings, runtime.context));
        const usable = tools.filter((each) => !offered.includes(each) && (!allowed || allowed.includes(each.name)));
        return plannerPrompt(
          usable,
          files.map(({ path }) => path),
          os,
        );
      });
      const { planned, closed } = planningOf(state);
      const revising = (state.plan as { status?: string } | undefined)?.status === "revising";
      const planning = !closed && (!planned || revising);
      const next: ModelRequest = {
        ...request,
        tools: offered,
        systemMessage: systemMessage.concat(`${textOf(systemMessage) ? "\n\n" : ""}${prompt}`),
        model: planning && plannerModel ? await runtime.agent.model(plannerModel) : request.model,
      };
      if (planning && !planned) return demandPlan(next, handler);
      const reply = await handler(next);
      return (planning && (await asSubmission(reply))) || reply;
    },
  });
  return middleware;
}
