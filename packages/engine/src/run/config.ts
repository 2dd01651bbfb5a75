import { KeelsonError, suggest } from "@keelson/common";
import type { RunConfig } from "../contract/agent-types.ts";
import type { AgentGraph } from "../graph/compile.ts";

const CHOICES = { ifBusy: ["wait", "fail"], durability: ["sync", "async", "exit"] };

/** LangGraph takes any value for these, and a misspelt one would drop what it promises. */
export function checkConfig(graph: AgentGraph, config: RunConfig): void {
  for (const [name, valid] of Object.entries(CHOICES)) {
    const given = config[name as keyof typeof CHOICES];
    if (!given || valid.includes(given)) continue;
    throw new KeelsonError("INVALID_OPTION", `${name} cannot be "${given}". ${suggest(String(given), valid)}`);
  }
  // One config may serve agents with different nodes, so this is no error.
  for (const name of [config.interruptBefore ?? [], config.interruptAfter ?? []].flat()) {
    if (name === "*" || name in graph.nodes) continue;
    const message = `The graph has no node "${name}" to stop at. ${suggest(name, Object.keys(graph.nodes))}`;
    if (config.onEvent) config.onEvent({ type: "notice", code: "UNKNOWN_NODE", message, agent: [], at: Date.now() });
    else console.warn(`keelson: ${message}`);
  }
}
