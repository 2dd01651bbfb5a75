import { checkOptions } from "@keelson/common";
import type { Tool, ToolCall } from "../contract/middleware.ts";

/** What Keelson may assume about a tool's calls, when it orders them and when it recovers from a crash. */
export interface ToolTraits<Args = Record<string, unknown>> {
  /**
   * What a call touches: a name, or a path that also covers all beneath it, or `"*"` for everything.
   * Calls that overlap run in call order; all others run in parallel.
   */
  resource?: string | ((args: Args) => string | readonly string[] | undefined);
  /** A call may safely run again after a crash or a timeout. */
  idempotent?: boolean;
  /** Calls change nothing, so they are idempotent and never wait for each other. */
  readOnly?: boolean;
  /** What a call writes has passed the guards already, as a subagent's work has, so `guardWrites` skips it. */
  guarded?: boolean | ((args: Args) => boolean);
  /**
   * A call only runs subagents or other calls. A replay then runs it, where for other tools it takes the recorded
   * result.
   */
  delegates?: boolean | ((args: Args) => boolean);
}

export const TRAIT_NAMES = ["resource", "idempotent", "readOnly", "guarded", "delegates"];

const TRAITS = Symbol.for("keelson.traits");
type WithTraits = { [TRAITS]?: ToolTraits };

/**
 * Gives any LangChain tool traits, such as `readOnly`, and returns the same tool. It keeps those that this call does
 * not give.
 */
export function withTraits<T extends Tool, Args = Record<string, unknown>>(tool: T, traits: ToolTraits<Args>): T {
  checkOptions("withTraits", traits, TRAIT_NAMES);
  const given = Object.entries(traits).filter(([, value]) => value !== undefined);
  return Object.assign(tool, { [TRAITS]: { ...traitsOf(tool), ...Object.fromEntries(given) } });
}

function traitsOf(tool: Tool | undefined): ToolTraits {
  return (tool as WithTraits | undefined)?.[TRAITS] ?? {};
}

export function isReadOnly(tool: Tool): boolean {
  return Boolean(traitsOf(tool).readOnly);
}

export function isGuarded(tool: Tool | undefined, { args }: ToolCall): boolean {
  const { guarded = false } = traitsOf(tool);
  return typeof guarded === "function" ? guarded(args) : guarded;
}

export function delegates(tool: Tool, { args }: ToolCall): boolean {
  const { delegates = false } = traitsOf(tool);
  return typeof delegates === "function" ? delegates(args) : delegates;
}

/** Whether a call of this tool may run again. */
export function isIdempotent(tool: Tool | undefined): boolean {
  const { idempotent, readOnly } = traitsOf(tool);
  return Boolean(idempotent || readOnly);
}

/** A tool's name, also if the tool is given in a provider's own format. */
export function toolName(tool: Tool): string {
  const { name, function: inner, type } = tool as { name?: string; function?: { name?: string }; type?: string };
  return name ?? inner?.name ?? type ?? "";
}

/** What one call touches. Each resource ends in a slash, so that a prefix test finds what lies beneath it. */
export interface Claim {
  resources: readonly string[];
  readOnly: boolean;
}

export function claimOf(call: ToolCall, tool: Tool | undefined): Claim {
  const { resource, readOnly = false } = traitsOf(tool);
  try {
    const named = typeof resource === "function" ? resource(call.args) : resource;
    return { resources: [named ?? []].flat().map((each) => `${each.replace(/\/$/, "")}/`), readOnly };
  } catch {
    // Arguments are not validated yet. Ones that break `resource` are safest run alone.
    return { resources: ["*/"], readOnly: false };
  }
}

export function overlap(a: Claim, b: Claim): boolean {
  if (a.readOnly && b.readOnly) return false;
  const covers = (outer: string, inner: string): boolean => outer === "*/" || inner.startsWith(outer);
  return a.resources.some((x) => b.resources.some((y) => covers(x, y) || covers(y, x)));
}

/** Splits calls into batches: each call runs in the first batch after all the earlier calls that it overlaps. */
export function toBatches(calls: readonly ToolCall[], tools: ReadonlyMap<string, Tool>): ToolCall[][] {
  const batches: ToolCall[][] = [];
  const placed: { claim: Claim; batch: number }[] = [];
  for (const call of calls) {
    const claim = claimOf(call, tools.get(call.name));
    const batch = placed.reduce(
      (last, each) => (overlap(each.claim, claim) ? Math.max(last, each.batch + 1) : last),
      0,
    );
    placed.push({ claim, batch });
    batches[batch] = [...(batches[batch] ?? []), call];
  }
  return batches;
}
