// The routes that a front end needs, so that it draws what the server says and works nothing out itself.
import { type DeepAgent, KeelsonError } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, type Call, route } from "../http/router.ts";
import type { ServerOptions } from "../options.ts";
import { isLive } from "../records/run.ts";
import { runWithKey, type SubmitOptions, submit } from "../runs/submit.ts";
import { heldMessages } from "../runs/unsent.ts";
import { agentFor, assistantOf } from "../threads.ts";
import { openPauses } from "../view/pauses.ts";
import { branch, listSteps } from "../view/steps.ts";
import { recentRuns, standingOf, viewOf } from "../view/thread-view.ts";
import type { Visit } from "../view/workspace.ts";
import * as replies from "../wire/replies.ts";
import { name, page, type RunBody, threadFields } from "../wire/requests.ts";
import * as wire from "../wire/view.ts";
import { describe, visitOf } from "./threads.ts";

const MOST_READS = 3;
const LATE = ["STALE_RESUME", "NOTHING_TO_RESUME", "KEY_REUSED"];
const started = z.object({ run_id: z.string().optional() });

async function start(
  { service, caller, thread }: Visit,
  order: Partial<RunBody>,
  options?: SubmitOptions,
): Promise<{ run_id: string }> {
  const body: RunBody = { assistant_id: assistantOf(service, thread), stream_mode: ["custom", "tasks"], ...order };
  return { run_id: (await submit(service, caller, thread.id, body, "background", options)).run_id };
}

async function isKnown({ service, thread }: Visit, agent: DeepAgent, id: string): Promise<boolean> {
  const steering = await agent.pendingSteering({ configurable: { thread_id: thread.id } });
  return [...steering, ...(await heldMessages(service, thread.id))].some((each) => each.id === id);
}

async function sendMessage(call: Call<{ id: string; text: string }>): Promise<z.infer<typeof started>> {
  const visit = await visitOf(call);
  const { service, caller, thread } = visit;
  const { id, text } = call.body;
  const [agent, key] = [agentFor(service, thread), `message ${id}`];
  const first = await runWithKey(service, caller, thread.id, key);
  if (first || (await isKnown(visit, agent, id))) return { run_id: first?.run_id };
  const hasRuns = async (): Promise<boolean> => (await service.runs.live(thread.id)).length > 0;
  if (thread.status !== "busy" && !(await hasRuns()))
    return start(visit, { input: { messages: [{ type: "human", id, content: text }] } }, { key, keepsInput: true });

  if ((await agent.steer(text, { configurable: { thread_id: thread.id } }, { id })) || (await hasRuns())) return {};
  // The run ended while the message was on its way, and nothing else would start one to read it.
  const isIdle = (await service.checkpointer.threads.get(thread.id))?.status === "idle";
  return isIdle ? start(visit, { input: { messages: [] } }, { key, isOwed: true }) : {};
}

async function sendAnswers(
  call: Call<{ answers: Record<string, unknown>; sent_by?: string | undefined }>,
): Promise<object> {
  const visit = await visitOf(call);
  const { answers, sent_by } = call.body;
  const late = new KeelsonError(
    "ALREADY_ANSWERED",
    "That question has been answered or cancelled already. Read the thread again.",
  );
  const runs = await recentRuns(visit);
  const saved = await call.service.checkpointer.getTuple({ configurable: { thread_id: visit.thread.id } });
  const pauses = openPauses(saved, runs).filter(({ key }) => Object.hasOwn(answers, key));
  if (pauses.length < Object.keys(answers).length) throw late;
  const resume = Object.fromEntries(pauses.map(({ id, key }) => [id, answers[key]]));
  // Two answers that arrive at once have the same key, so only one becomes a run.
  const key = JSON.stringify([pauses.map((each) => each.key), runs.find((run) => !isLive(run))?.run_id]);
  return start(visit, { command: { resume } }, { key, sentBy: sent_by }).catch((error) => {
    throw LATE.includes(error.code) ? late : error;
  });
}

export const viewRoutes = ({ prices }: ServerOptions): AnyRoute[] => [
  route({
    on: "GET /threads/:thread_id/view",
    summary: "Get what ran, what waits and what it cost. The answer is 204 if `known` is still the version",
    query: z.object({ known: name.optional(), checkpoint_id: name.optional() }),
    returns: wire.view,
    async handle(call) {
      const { known, checkpoint_id } = call.query;
      // A run that begins or ends between two reads would make them disagree.
      for (let reads = 1; ; reads++) {
        const standing = await standingOf(call, call.param("thread_id"));
        if (standing.version === known) return call.http.body(null, 204);
        const view = await viewOf(standing, prices, checkpoint_id);
        if (reads === MOST_READS || standing.stamp === (await call.service.runs.stampOf(standing.thread.id)))
          return view;
      }
    },
  }),
  route({
    on: "POST /threads/:thread_id/messages",
    summary: "Send a message. It starts a run, or steers the one under way. Sending an id again does nothing",
    body: z.object({ id: name, text: z.string().regex(/\S/, "Expected some text") }),
    returns: started,
    handle: sendMessage,
  }),
  route({
    on: "POST /threads/:thread_id/answers",
    summary: "Answer pauses, each under its key from the view. Only the first answer counts",
    body: z.object({
      answers: replies.fields.refine((given) => Object.keys(given).length > 0, "Expected at least one"),
      sent_by: name.optional(),
    }),
    returns: started,
    handle: sendAnswers,
  }),
  route({
    on: "GET /threads/:thread_id/steps",
    summary: "List the steps of the conversation, the latest first. `next` is the `from` of the next page",
    query: z.object({ limit: page.limit, from: name.optional() }),
    returns: z.object({ steps: z.array(wire.step), next: z.string().optional() }),
    handle: async (call) => listSteps(await visitOf(call), call.query.limit, call.query.from),
  }),
  route({
    on: "POST /threads/:thread_id/branch",
    summary: "Fork before or after a message, or at a checkpoint, without any message that was on its way",
    body: z
      .object({
        checkpoint_id: name.optional(),
        before: name.optional(),
        after: name.optional(),
        title: threadFields.shape.title,
      })
      .refine(
        ({ title: _, ...point }) => Object.keys(point).length === 1,
        "Give one of checkpoint_id, before and after",
      ),
    returns: replies.thread,
    handle: async (call) =>
      describe(call.service, await branch(await visitOf(call), call.body, call.body.title ?? undefined)),
  }),
];
