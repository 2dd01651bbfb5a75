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
  const taken = middleware.flatMap((each) => {
    const guards = (each.provides ?? []).flatMap(([service, guard]) =>
      service === SUBAGENT_GUARD ? [guard as Middleware] : [],
    );
    return takes(each) ? [each, ...guards] : guards;
  });
  return [...new Set(taken)];
}

/** The parent's part, then the subagent's own, then what fits the request to the model, and approvals last. */
function stackOf(fromParent: readonly Middleware[], own: readonly Middleware[]): Middleware[] {
  const fresh = own.filter((each) => !fromParent.includes(each));
  const parentGate = fromParent.find(isGate);
  const gate = joinGates(parentGate, own.filter(isGate));

  const stack: Middleware[] = [];
  // A guard that the subagent provides for its own subagents may have the name of one that it inherited.
  for (const each of fromParent) {
    if (each !== parentGate)
      stack.push(stack.some(({ name }) => name === each.name) ? renamed(each, "own", [...stack, ...fromParent]) : each);
  }
  const added = fresh
    .filter((each) => !isGate(each))
    .map((each) =>
      fromParent.some((other) => runsBeside(other, each)) ? renamed(each, "own", [...stack, ...own]) : each,
    );
  const fitsModel = ({ role }: Middleware): boolean => role === "model";
  const all = replaceByName([...stack.filter((each) => !fitsModel(each)), "added", ...stack.filter(fitsModel)], added);
  return gate ? [...all.map((each) => (each.name === gate.name ? renamed(each, "other", all) : each)), gate] : all;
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
  return [
    ...buildStack(
      slots,
      given.filter((each) => !isGate(each)),
    ),
    ...given.filter(isGate),
    ...(interruptOn ? [humanInTheLoopMiddleware({ interruptOn })] : []),
  ];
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
