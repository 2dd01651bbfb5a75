import type { Usage } from "keelson";
import { useThread } from "../api/thread-view.ts";
import { amount, dollars } from "../model/format.ts";
import type { Cost } from "../model/view.ts";

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

const exact = (count: number): string => count.toLocaleString("en-US");

function Exact({ rows, total, usage }: Pick<Cost, "rows" | "total"> & { usage: Usage }) {
  const cells = ({ inputTokens, outputTokens, cachedTokens }: Cost["rows"][number]["tokens"]) => (
    <>
      <td>{exact(inputTokens)}</td>
      <td>{exact(outputTokens)}</td>
      <td>{exact(cachedTokens)}</td>
    </>
  );
  return (
    <table className="counts">
      <thead>
        <tr>
          {["Agent and model", "In", "Out", "Cached", "Cost"].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ agent, model, tokens, cost }) => (
          <tr key={`${agent} ${model}`}>
            <th scope="row">
              {agent} <small>{model}</small>
            </th>
            {cells(tokens)}
            <td>{cost === null ? "–" : dollars(cost)}</td>
          </tr>
        ))}
        {rows.length > 1 && (
          <tr>
            <th scope="row">All</th>
            {cells(usage)}
            <td>{total === null ? "–" : dollars(total)}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

export function UsageSection({ usage }: { usage: Usage }) {
  const { assistant, contextTokens, cost } = useThread();
  const { total = null, rows = [] } = cost ?? {};
  const counted = usage.totalTokens > 0;
  const figures = {
    "Tokens in": counted && amount(usage.inputTokens),
    "Tokens out": counted && amount(usage.outputTokens),
    Cost: counted && total !== null && dollars(total),
    Turns: amount(usage.modelCalls),
    "Tool calls": amount(sum(Object.values(usage.toolCalls))),
    Cached: counted && amount(usage.cachedTokens),
  };
  const limit = assistant.context_window;
  const unpriced = new Set(rows.flatMap(({ model, cost }) => (cost === null ? model : [])));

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
      {counted && <Exact rows={rows} total={total} usage={usage} />}
      {!counted && usage.modelCalls > 0 && <p className="aside">This model reports no token counts.</p>}
      {counted && total === null && (
        <p className="aside">To see the cost, give the server the price of {[...unpriced].join(" and ")}.</p>
      )}
    </section>
  );
}
