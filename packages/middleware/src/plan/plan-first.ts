import {
  createMiddleware,
  endingOf,
  isFromUser,
  type Middleware,
  type ModelRequest,
  type ModelSource,
  reminder,
} from "@keelson/engine";
import { refusesForcing } from "@keelson/providers";
import type { AIMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { withPrompt } from "../shared/index.ts";
import { surveyWorkspace } from "../workspace/index.ts";
import { MAX_REFUSALS } from "./admit.ts";
import { PLAN_SETTINGS } from "./options.ts";
import { isControl, policyOf } from "./policy.ts";
import { NO_PLAN, plannerPrompt } from "./prompts.ts";
import { planningOf } from "./revision.ts";
import { type PlanState, SUBMIT_PLAN } from "./state.ts";
import { asSubmission } from "./written-plan.ts";

const MAX_ATTEMPTS = 3;

const noPlan = (stopReason = "no_plan"): Command => new Command({ update: { stopReason } });

async function demandPlan(
  request: ModelRequest,
  handler: (request: ModelRequest) => Promise<AIMessage>,
): Promise<AIMessage | Command> {
  const history = request.state.messages;
  const replies = history.slice(history.findLastIndex(isFromUser) + 1).filter(({ type }) => type === "ai");
  // A malformed call never reaches the tool, which counts refusals. A model that is forced to call would go on for ever.
  if (replies.length > MAX_REFUSALS) return noPlan();
  let forced = request.model.profile?.toolChoice !== false;
  let { messages } = request;
  let stopReason = "no_plan";
  for (let attempts = 0; attempts < MAX_ATTEMPTS; ) {
    let reply: AIMessage;
    try {
      reply = await handler({ ...request, messages, silent: true, toolChoice: forced ? SUBMIT_PLAN : undefined });
    } catch (error) {
      if (!forced || !refusesForcing(error)) throw error;
      forced = false;
      continue;
    }
    // A limit or a budget has ended the turn, and has given its own reason.
    if (reply.response_metadata.finish_reason === "no_reply") return reply;
    const submission = await asSubmission(reply);
    if (submission) return submission;
    const ending = endingOf(reply);
    // The engine sends a paused turn back, and reports a refusal, which asking again would not change.
    if (ending === "paused" || ending === "refused" || ending === "filtered") return reply;
    stopReason = ending === "finished" ? "no_plan" : ending;
    messages = [...messages, reply, reminder(NO_PLAN)];
    attempts++;
  }
  return noPlan(stopReason);
}

async function briefing({ state, runtime, tools }: ModelRequest): Promise<string> {
  const { files, os } = await surveyWorkspace(state, runtime);
  const [settings] = runtime.agent.provided(PLAN_SETTINGS);
  const allows = settings ? await policyOf(settings, runtime) : () => true;
  const usable = tools.filter(({ name }) => allows(name) && !isControl(name, runtime.agent));
  const paths = files.map(({ path }) => path);
  return plannerPrompt(usable, paths, os);
}

/** Makes the model submit a plan for each user message, and offers it no other way to act. */
export function planFirstMiddleware(plannerModel?: ModelSource): Middleware {
  const middleware: Middleware = createMiddleware({
    name: "PlanFirstMiddleware",
    role: "root",
    async wrapModelCall(request, handler) {
      const { state, runtime } = request;
      const { planned, rejected, closed } = planningOf(state);
      const due = !planned && !rejected && !closed;
      const revising = (state as PlanState).plan?.status === "revising";
      // The prompt is made once for a run, so that each request extends the last and the provider's cache holds.
      const prompt = await runtime.shared(middleware, () => briefing(request));
      const next: ModelRequest = {
        ...withPrompt(request, prompt),
        // A large observation goes to a file. The model reads it directly, since a step would return it as large again.
        tools: request.tools.filter(({ name }) => isControl(name, runtime.agent) || (planned && name === "read_file")),
        model: (due || revising) && plannerModel ? await runtime.agent.model(plannerModel) : request.model,
      };
      if (due) return demandPlan(next, handler);
      if (!revising) return handler(next);
      const reply = await handler({ ...next, silent: true });
      return (await asSubmission(reply)) ?? reply;
    },
  });
  return middleware;
}
