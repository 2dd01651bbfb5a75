import { Agent, type AgentInfo, type Limits, type Middleware } from "@keelson/engine";
import { humanInTheLoopMiddleware, isGate, joinGates } from "../human-in-the-loop/index.ts";
import { skillsMiddleware } from "../skills/index.ts";
import {
  buildStack,
  checkList,
  isInherited,
  renamed,
  replaceByName,
  runsBeside,
  SUBAGENT_GUARD,
} from "../stack/index.ts";
import { structuredResponseMiddleware } from "../structured-response/index.ts";
import { workspaceMiddleware } from "../workspace/index.ts";
import { briefed } from "./prompts.ts";
import { GENERAL_PURPOSE, type SubAgent } from "./specs.ts";

/** The parent's middleware that `takes` picks, and the guards that any of them provides for subagents. */
function takeFrom({ middleware }: AgentInfo, takes: (each: Middleware) => boolean): Middleware[] {
  const taken = new Set<Middleware>();
  for (const each of middleware) {
    if (takes(each)) taken.add(each);
    for (const [service, guard] of each.provides ?? []) if (service === SUBAGENT_GUARD) taken.add(guard as Middleware);
  }
  // A provided guard comes from outside the parent's stack, so another middleware may have its name.
  const all = [...taken];
  const clashes = (each: Middleware): boolean =>
    !middleware.includes(each) && all.some((other) => other !== each && other.name === each.name);
  return all.map((each) => (clashes(each) ? renamed(each, "own", all) : each));
}

/** The parent's part, then the subagent's own, then what fits the request to the model, and approvals last. */
function stackOf(fromParent: readonly Middleware[], own: readonly Middleware[]): Middleware[] {
  const parentGate = fromParent.find(isGate);
  const outer = fromParent.filter((each) => each !== parentGate && each.role !== "model");
  const inner = fromParent.filter(({ role }) => role === "model");
  const beside = (each: Middleware): Middleware =>
    fromParent.some((other) => runsBeside(other, each)) ? renamed(each, "own", [...fromParent, ...own]) : each;
  const added = own.filter((each) => !fromParent.includes(each) && !isGate(each)).map(beside);
  const stack = replaceByName([...outer, "added", ...inner], added);

  const gate = joinGates(parentGate, own.filter(isGate));
  if (!gate) return stack;
  return [...stack.map((each) => (each.name === gate.name ? renamed(each, "other", stack) : each)), gate];
}

/** What a spec's options and its `middleware` ask for. `delegation` is the middleware for its own subagents. */
function ownStack(spec: SubAgent, delegation: Middleware | undefined): Middleware[] {
  const { permissions, skills, responseFormat, interruptOn } = spec;
  const given = checkList(spec.middleware ?? []);
  const slots = [
    permissions && workspaceMiddleware({ name: "SubagentPermissions", permissions }),
    delegation,
    skills && skillsMiddleware({ sources: skills }),
    "added" as const,
    Boolean(responseFormat) && structuredResponseMiddleware(responseFormat),
  ];
  const gates = [...given.filter(isGate), ...(interruptOn ? [humanInTheLoopMiddleware({ interruptOn })] : [])];
  const others = given.filter((each) => !isGate(each));
  return [...buildStack(slots, others), ...gates];
}

export function assembleSubagent(parent: AgentInfo, spec: SubAgent, delegation?: Middleware): Agent {
  const fork = spec.mode === "fork";
  const whole = fork || (spec.name === GENERAL_PURPOSE.name && spec.systemPrompt === undefined);
  const takes = (each: Middleware): boolean =>
    whole ? each.role !== "root" : isInherited(each) || each.role === "base" || each.role === "summary";
  const { loadModel, limits, stateSchema, contextSchema, model, contextWindow, tools, systemPrompt } = parent.spec;
  return new Agent({
    name: spec.name,
    parent,
    loadModel,
    limits,
    stateSchema,
    contextSchema,
    model: spec.model ?? model,
    contextWindow: spec.contextWindow ?? (spec.model ? undefined : contextWindow),
    tools: spec.tools ?? tools,
    systemPrompt: spec.systemPrompt ?? (fork ? systemPrompt : briefed(whole ? systemPrompt : undefined)),
    middleware: stackOf(takeFrom(parent, takes), ownStack(spec, delegation)),
  });
}

function tighter(first: Limits = {}, second: Limits = {}): Limits {
  const limits = { ...first };
  for (const key of Object.keys(second) as (keyof Limits)[]) {
    if (second[key] !== undefined) limits[key] = Math.min(second[key], first[key] ?? Infinity);
  }
  return limits;
}

/** A Keelson agent given as a compiled subagent, rebuilt so that the parent's guards and workspace reach it. */
export function adoptAgent(parent: AgentInfo, name: string, agent: Agent): Agent {
  const middleware = stackOf(takeFrom(parent, isInherited), agent.info.middleware);
  const limits = tighter(agent.spec.limits, parent.spec.limits);
  return agent.withSpec({ name, parent, middleware, limits, checkpointer: undefined });
}
