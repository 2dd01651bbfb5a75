import type { Decision, DeepAgent } from "keelson";
import type { Log } from "../log.ts";
import type { Run } from "../records/run.ts";
import type { RunRequest } from "./request.ts";

/** Logs a line for each decision that a run is about to apply. Arguments stay out, since they may be private. */
export async function auditDecisions(log: Log, agent: DeepAgent, run: Run, request: RunRequest): Promise<void> {
  const { run_id, thread_id, owner, attempt } = run;
  const resume = request.command?.resume ?? {};
  const waiting = await agent.pendingApprovals({ configurable: { thread_id, checkpoint_id: request.checkpointId } });
  for (const [interruptId, answer] of Object.entries(resume)) {
    const decisions = (answer as { decisions?: Decision[] } | null)?.decisions ?? [answer as Decision];
    for (const [place, call] of waiting.filter((each) => each.interruptId === interruptId).entries()) {
      const decision = decisions[place];
      const edited_to = decision?.type === "edit" ? decision.editedAction.name : undefined;
      const about = { agent: call.agent, tool: call.name, call_id: call.id };
      log("info", "approval", { owner, thread_id, run_id, attempt, ...about, decision: decision?.type, edited_to });
    }
  }
}
