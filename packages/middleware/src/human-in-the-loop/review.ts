import { isRecord } from "@keelson/common";
import {
  type Runtime,
  type Service,
  type State,
  type ToolCall,
  toolError,
  toolResult,
  withFields,
} from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { changedPath, hasChanged } from "../workspace/index.ts";
import type { ActionRequest, ApprovalRequest, Decision, ReviewConfig } from "./decisions.ts";

/** What a person is shown about one call. */
export interface Review {
  request: ActionRequest;
  config: ReviewConfig;
}

type Site = { state: State; runtime: Runtime };

/** Says why an edited call could not run, where its schema cannot tell. */
export const EDIT_CHECK: Service<(call: ToolCall, site: Site) => Promise<string | undefined>> = { name: "edit check" };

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

/** Why a decision that lets a call run must not be applied. `next` is the call as it would run. */
async function objection(asked: ToolCall, next: ToolCall, decision: Decision, site: Site): Promise<string | undefined> {
  const { shown, askAgain } = decision;
  const path = changedPath(next);
  if (shown && path === changedPath(asked) && (await hasChanged(next, shown, site.state, site.runtime)))
    return `${path} changed after it was shown, so nothing ran. This is what the call would do now.`;
  const checks = askAgain && next.note ? site.runtime.agent.provided(EDIT_CHECK) : [];
  return (await Promise.all(checks.map((check) => check(next, site)))).find(Boolean);
}

function resultOf(call: ToolCall, { type, message }: Decision & { message?: string }): ToolMessage {
  if (type === "respond") return withFields(toolResult(call, message ?? ""), { response_metadata: { answered: true } });
  const reason = message ? `They said: ${message}` : "Do not try it again unless they ask.";
  return toolError(call, `The user rejected this call, and it did not run. ${reason}`, "refused");
}

/** Asks about every call that a rule covers. Returns the results of those that must not run, and the edited ones. */
export async function reviewCalls(
  calls: readonly ToolCall[],
  site: Site,
  reviewOf: (call: ToolCall) => Promise<Review | undefined>,
  ask: Ask,
): Promise<{ answers: ToolMessage[]; changed: ToolCall[] }> {
  const { runtime } = site;
  const answers: ToolMessage[] = [];
  const changed = new Map<string, ToolCall>();
  const askedAgain = new Map<string, Review>();

  /** Resolves to the call if it must be asked about once more. */
  async function apply(call: ToolCall, decision: Decision, review: Review | undefined): Promise<ToolCall[]> {
    askedAgain.delete(call.id);
    if (decision.type !== "approve" && decision.type !== "edit") {
      answers.push(resultOf(call, decision));
      return [];
    }
    const next = decision.type === "edit" ? edited(call, decision.editedAction) : call;
    if (next !== call) changed.set(call.id, next);
    // An edit into another tool must pass that tool's rule too.
    if (next.name !== call.name) return [next];
    const problem = await objection(call, next, decision, site);
    // Answers are replayed in order. A later one on this call stands, even if the cause for asking it has gone.
    const isOverruled = (decision.shown || decision.askAgain) && isAnswering(runtime, [call]);
    if (!problem && !isOverruled) return [];
    if (review) askedAgain.set(call.id, { ...review, request: { ...review.request, args: next.args, problem } });
    return [next];
  }

  for (let open = calls; open.length > 0; ) {
    const found = await Promise.all(open.map((call) => askedAgain.get(call.id) ?? reviewOf(call)));
    const reviews = found.filter((review) => review !== undefined);
    if (reviews.length === 0 && !isAnswering(runtime, open)) break;
    const decisions = ask(reviews, runtime);
    const left: ToolCall[] = [];
    for (const call of open) {
      const position = reviews.findIndex(({ request }) => request.id === call.id);
      const decision = decisions.find(({ id }, index) => (id ? id === call.id : index === position));
      if (decision) left.push(...(await apply(call, decision, reviews[position])));
      else if (position >= 0) left.push(call);
    }
    open = left;
  }
  return { answers, changed: [...changed.values()] };
}
