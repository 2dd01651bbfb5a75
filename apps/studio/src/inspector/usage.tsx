import type { Usage } from "keelson";
import { useInfo } from "../api/queries.ts";
import { useThread } from "../api/thread-view.ts";
import { amount, costOf } from "../model/format.ts";

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function UsageSection({ usage }: { usage: Usage }) {
  const { assistant, contextTokens } = useThread();
  const known = [...(useInfo().data?.assistants ?? []), assistant].filter(({ prices }) => prices);
  const cost = costOf(usage, Object.fromEntries(known.map(({ model, prices }) => [model, prices])));
  const counted = usage.totalTokens > 0;
  const figures = {
    "Tokens in": counted && amount(usage.inputTokens),
    "Tokens out": counted && amount(usage.outputTokens),
    Cost: counted && cost !== undefined && `$${cost.toFixed(cost < 1 ? 4 : 2)}`,
    Turns: amount(usage.modelCalls),
    "Tool calls": amount(sum(Object.values(usage.toolCalls))),
    Cached: counted && amount(usage.cachedTokens),
  };
  const limit = assistant.context_window;
  const agents = Object.entries(usage.byAgent);

  return (
    <section aria-label="Usage">
      <div className="section-head">
        <h2>Usage</h2>
      </div>
      <dl className="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value || "–"}</dd>
          </div>
        ))}
      </dl>
      {contextTokens > 0 && (
        <p className="measure">
          Context
          <span>
            {limit
              ? `${Math.ceil((100 * contextTokens) / limit)}% of ${amount(limit)}`
              : `${amount(contextTokens)} tokens`}
          </span>
          {limit && <progress value={contextTokens} max={limit} aria-label="Context used" />}
        </p>
      )}
      {agents.length > 1 &&
        agents.map(([name, models]) => (
          <p key={name} className="measure">
            {name}
            <span>{amount(sum(Object.values(models).map((each) => each.inputTokens + each.outputTokens)))} tokens</span>
          </p>
        ))}
      {!counted && usage.modelCalls > 0 && <p className="aside">This model reports no token counts.</p>}
      {counted && cost === undefined && <p className="aside">To see the cost, give the server the model's price.</p>}
    </section>
  );
}
