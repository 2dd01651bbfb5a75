import type { PlanStep } from "keelson";
import { useState } from "react";
import { useThread } from "../api/thread-view.ts";
import { CallDetails } from "../conversation/row.tsx";
import { elapsed, plural } from "../model/format.ts";
import { stepCall, stepDuration } from "../model/revisions.ts";
import { LazyGraph } from "../ui/lazy-graph.tsx";
import { Banner } from "../ui/states.tsx";
import { Badge, type Status, StatusIcon } from "../ui/status.tsx";

const STEP_SIZE = { width: 130, height: 62 };

function factsOf(step: PlanStep): string {
  const took = stepDuration(step);
  const facts = [
    step.tool ?? "subagent",
    step.reused ? "kept" : took !== undefined && elapsed(took),
    step.attempts > 1 && plural(step.attempts, "attempt"),
    step.cost !== undefined && `cost ${step.cost}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

export function PlanSection() {
  const { revisions, running, view, needsAnswer } = useThread();
  const [chosen, choose] = useState<string>();
  const [stepId, select] = useState<string>();
  const plan = revisions.find(({ callId }) => callId === chosen) ?? revisions.at(-1);
  if (!plan) return null;
  const { callId } = plan;
  const latest = plan === revisions.at(-1);
  const shown = (status: Status): Status => (status === "running" && !running ? "in_progress" : status);
  const statusOf = (each: PlanStep): Status => {
    if (latest && needsAnswer(callId) && view?.pauses.some(({ asker }) => asker.step === each.id)) return "waiting";
    return each.answered && each.status === "completed" ? "answered" : shown(each.status);
  };
  const step = plan.steps.find(({ id }) => id === stepId) ?? plan.steps.find(({ status }) => status === "failed");
  // A kept step ran under the plan that first had it.
  const ranUnder = revisions
    .slice(0, revisions.indexOf(plan) + 1)
    .findLast((each) => each.steps.some(({ id, reused }) => id === step?.id && !reused));

  const nodes = plan.steps.map((each) => ({
    id: each.id,
    content: (
      <button
        type="button"
        className={`step ${statusOf(each)}`}
        title={each.description}
        aria-pressed={each === step}
        onClick={() => select(each.id)}
      >
        <span className="label">{each.description}</span>
        <small>
          <StatusIcon status={statusOf(each)} />
          <span>{factsOf(each)}</span>
        </small>
      </button>
    ),
  }));
  const edges = plan.steps.flatMap(({ id, depends_on }) => depends_on.map((source) => ({ source, target: id })));

  return (
    <section aria-label="Plan">
      <div className="section-head">
        <h2>Plan</h2>
        {plan.replans > 0 && <span className="aside">{plural(plan.replans, "replan")}</span>}
        {revisions.length > 1 && (
          <select
            aria-label="Revision"
            value={callId}
            onChange={({ target }) => choose(target.value === revisions.at(-1)?.callId ? undefined : target.value)}
          >
            {revisions.map((each, index) => (
              <option key={each.callId} value={each.callId}>
                Revision {index + 1}
              </option>
            ))}
          </select>
        )}
        <Badge
          status={
            !latest && plan.status === "revising" ? "failed" : needsAnswer(callId) ? "waiting" : shown(plan.status)
          }
        />
      </div>
      {plan.goal && <p className="goal">{plan.goal}</p>}
      {plan.reason && <Banner tone="error">{plan.reason}</Banner>}
      {nodes.length > 0 && <LazyGraph label="Steps" nodes={nodes} edges={edges} nodeSize={STEP_SIZE} maxHeight={440} />}
      {step && (
        <section className="step-details" aria-label="Step">
          <h3>{step.description}</h3>
          <p className="aside">{`${step.id} · ${factsOf(step)}${step.depends_on.length > 0 ? ` · after ${step.depends_on.join(", ")}` : ""}`}</p>
          {step.note && <p className="brief">{step.note}</p>}
          <CallDetails key={step.id} call={stepCall(ranUnder?.callId ?? callId, step)} />
          {step.savedAt && <p className="aside">The whole result is in {step.savedAt}.</p>}
        </section>
      )}
    </section>
  );
}
