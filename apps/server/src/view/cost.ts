import { costOf, type Prices, type Usage } from "keelson";
import { modelName } from "keelson/middleware";
import type { ServerOptions } from "../options.ts";
import type { Service } from "../service.ts";
import type { Cost } from "../wire/view.ts";

const isOnePrice = (prices: Prices): boolean => typeof prices.input === "number";

/** Every price that the server was given, by model name. The thread's own assistant has the last word. */
export async function priceTable(
  { agents }: Service,
  given: ServerOptions["prices"],
  assistantId: string,
): Promise<Prices> {
  const table = {};
  const entries = Object.entries(given ?? {}).sort(([a], [b]) => Number(a === assistantId) - Number(b === assistantId));
  for (const [key, prices] of entries) {
    if (!prices) continue;
    const model = await agents
      .get(key)
      ?.info.model()
      .catch(() => undefined);
    Object.assign(table, isOnePrice(prices) ? { [model ? modelName(model) : key]: prices } : prices);
  }
  return table;
}

/** The total is null if a model that was used has no price, since a partial sum would pass for the whole. */
export function costsOf({ byAgent }: Usage, prices: Prices): Cost {
  const priced = (usage: Pick<Usage, "byAgent">): number | null =>
    Object.keys(prices).length > 0 ? (costOf(usage, prices) ?? null) : null;
  const rows = Object.entries(byAgent).flatMap(([agent, models]) =>
    Object.entries(models).map(([model, tokens]) => ({
      agent,
      model,
      tokens: { ...tokens },
      cost: priced({ byAgent: { [agent]: { [model]: tokens } } }),
    })),
  );
  return { total: priced({ byAgent }), rows };
}
