import { isRecord } from "@keelson/common";
import { type Runtime, type ToolCall, toolError, toolResult } from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import type { ActionRequest, ApprovalRequest, Decision, ReviewConfig } from "./decisions.ts";

/** What a person is shown about one call. */
export interface Review {
  request: ActionRequest;
  config: ReviewConfig;
}

/** Puts reviews to a person, and returns the decisions. */
export type Ask = (reviews: Review[], runtime: Runtime) => Decision[];

function requestFor(reviews: readonly Review[]): ApprovalRequest {
  return { actionRequests: reviews.map(({ request }) => request), reviewConfigs: reviews.map(({ config }) => config) };
}

export const askTogether: Ask = (reviews, runtime) =>
  runtime.interrupt<{ decisions: Decision[] }>(requestFor(reviews)).decisions;

export const askForContext: Ask = (reviews, runtime) =>
  runtime.interrupt<{ decisions: Decision[] }>({ ...requestFor(reviews), fromContext: true }).decisions;

export const askOne: Ask = ([review], runtime) => {
  const { id, ...request } = review?.request ?? {};
  const { actionName: _, ...config } = review?.config ?? {};
  const answer = runtime.interrupt<Decision & { decisions?: Decision[] }>({
    type: "tool_approval",
    tool_call_id: id,
    ...request,
    ...config,
  });
  // With nothing to review, this takes the answer to a pause of another form, such as that of `ask_user`.
  return (!review && answer.decisions) || [answer];
};

/** True if the run is resuming with a decision on one of these calls. It counts even if no rule asks any more. */
function isAnswering(runtime: Runtime, calls: readonly ToolCall[]): boolean {
  const answer = runtime.nextAnswer();
  const decisions = isRecord(answer) ? [answer.decisions ?? answer].flat() : [];
  return decisions.some((decision) => isRecord(decision) && calls.some(({ id }) => id === decision.id));
}

function edited(call: ToolCall, { name, args }: Pick<ToolCall, "name" | "args">): ToolCall {
  const asked = call.note ?? `You called ${call.name} with ${JSON.stringify(call.args)}.`;
  return {
    ...call,
    name,
    args,
    note: `${asked} The user changed it to ${name} with ${JSON.stringify(args)}. Their version stands.`,
  };
}

/** Asks about every call that a rule covers. Returns the results of those that must not run, and the edited ones. */
export async function reviewCalls(
  calls: readonly ToolCall[],
  runtime: Runtime,
  reviewOf: (call: ToolCall) => Promise<Review | undefined>,
  ask: Ask,
): Promise<{ answers: ToolMessage[]; changed: ToolCall[] }> {
  const answers: ToolMessage[] = [];
  const changed = new Map<string, ToolCall>();
  for (let open = calls; open.length > 0; ) {
    const reviews = (await Promise.all(open.map(reviewOf))).filter((review) => review !== undefined);
    if (reviews.length === 0 && !isAnswering(runtime, open)) break;
    const decisions = ask(reviews, runtime);
    open = open.flatMap((call): ToolCall[] => {
      const position = reviews.findIndex(({ request }) => request.id === call.id);
      const decision = decisions.find(({ id }, index) => (id ? id === call.id : index === position));
      if (!decision) return position < 0 ? [] : [call];
      if (decision.type === "edit") {
        const next = edited(call, decision.editedAction);
        changed.set(call.id, next);
        // An edit into another tool must pass that tool's rule too.
        return next.name === call.name ? [] : [next];
      }
      if (decision.type === "respond") answers.push(toolResult(call, decision.message));
      else if (decision.type !== "approve") {
        const reason = decision.message ? `They said: ${decision.message}` : "Do not try it again unless they ask.";
        answers.push(toolError(call, `The user rejected this call, and it did not run. ${reason}`, "refused"));
      }
      return [];
    });
  }
  return { answers, changed: [...changed.values()] };
}
