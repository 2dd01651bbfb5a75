import type { BaseMessage } from "@langchain/core/messages";
import type { AgentEvent, DeepAgent } from "keelson";
import type { Outcome } from "../exit.ts";
import type { View } from "../render/view.ts";
import { answerPauses, type Given } from "./answers.ts";
import type { Frontend } from "./frontend.ts";
import type { Thread } from "./thread.ts";

type Input = Parameters<DeepAgent["events"]>[0];
type Done = AgentEvent & { type: "done" };

const STOPS: Record<string, string> = {
  turn_limit: "The run reached its limit of model turns.",
  loop: "The model kept repeating one call, so the run was stopped.",
  no_plan: "The model gave no plan, so nothing ran.",
  model_call_limit: 'The run reached "limits.modelCalls".',
  tool_call_limit: 'The run reached "limits.toolCalls".',
  token_budget: 'The run reached "limits.tokens".',
  cost_budget: 'The run reached "limits.cost".',
};

/** Stops that are no limit of the user's: the model's last reply was not whole. */
const INCOMPLETE: Record<string, string> = {
  cut_off: "The answer is incomplete: the model kept reaching its output limit.",
  filtered: "The answer is incomplete: the provider's content filter stopped it.",
  refused: "The model declined to answer.",
  paused: "The answer is incomplete: the provider kept pausing the turn.",
  malformed: "There is no answer: the model could not make a valid tool call.",
  thought_only: "There is no answer: the model only thought.",
  empty: "There is no answer: the model's replies were empty.",
};

export function explainStop(stopReason: string): string {
  return INCOMPLETE[stopReason] ?? STOPS[stopReason] ?? `The run stopped at a limit: ${stopReason}.`;
}

async function stream(thread: Thread, input: Input, view: View, signal: AbortSignal): Promise<Done | undefined> {
  let done: Done | undefined;
  for await (const event of thread.agent.events(input, { ...thread.config, signal })) {
    thread.observe(event);
    if (event.type === "done") done = event;
    view.show(event);
  }
  return done;
}

/** A thread that already waits tells its view so, as the run that paused it did. */
async function replayPause(thread: Thread, view: View): Promise<Done> {
  const place = { agent: [], at: Date.now() };
  for (const interrupt of await thread.agent.pendingInterrupts(thread.config))
    view.show({ type: "approval", interrupt, ...place });
  const done: Done = { type: "done", status: "waiting", ...place };
  view.show(done);
  return done;
}

/** Runs a thread until it ends or must wait. Without a message, it goes on from where it stands. */
export async function takeTurn(
  thread: Thread,
  message: string | BaseMessage[] | undefined,
  frontend: Frontend,
  given: Given,
): Promise<Outcome> {
  const status = await thread.status();
  if (status === "busy") frontend.note("Another run has this thread. Waiting for it to end.", "yellow");
  if (status === "waiting" && message !== undefined)
    frontend.note("The calls that were waiting are cancelled.", "yellow");
  thread.remember();
  const view = frontend.view(thread.id, thread.workspace.meter);

  const drive = async (signal: AbortSignal): Promise<Done | undefined> => {
    const paused = status === "waiting" && message === undefined;
    let done = await (paused
      ? replayPause(thread, view)
      : stream(thread, message === undefined ? null : { messages: message }, view, signal));
    // Answers on the command line are for the pauses that were already waiting. Only --yes holds for later ones too.
    for (let answers = given; done?.status === "waiting"; answers = { yes: given.yes }) {
      const resume = await answerPauses(thread, frontend, answers, !paused || answers !== given);
      if (!resume) break;
      try {
        done = await stream(thread, resume, view, signal);
      } catch (error) {
        if ((error as { code?: string }).code !== "INVALID_DECISION" || !frontend.canAsk) throw error;
        frontend.note((error as Error).message, "red");
      }
    }
    return done;
  };

  const done = await frontend.stoppable((signal) =>
    drive(signal)
      .catch((error) => (signal.aborted ? undefined : Promise.reject(error)))
      .finally(() => view.settle()),
  );
  if (!done) return "interrupted";
  if (done.status !== "stopped") return done.status === "waiting" ? "waiting" : "done";
  frontend.print([""]);
  const { stopReason = "" } = done;
  frontend.note(explainStop(stopReason), "yellow");
  return stopReason in INCOMPLETE ? "incomplete" : "limit";
}

/** Sends a typed line to the model's next turn. */
export async function steer(thread: Thread, frontend: Frontend, text: string): Promise<void> {
  if (!text.trim()) return;
  try {
    const running = await thread.agent.steer(text, thread.config);
    frontend.note(
      running ? `Queued for the model's next turn: ${text}` : `The run has ended, so this waits for the next: ${text}`,
    );
  } catch (error) {
    frontend.note(`Not sent: ${text}\n${(error as Error).message}`, "red");
  }
}
