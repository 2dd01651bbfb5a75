import type { GivenBackend } from "@keelson/backends";
import { checkOptions } from "@keelson/common";
import type { AnyMiddleware, Tool } from "@keelson/engine";
import { asyncSubAgentMiddleware, isAsyncSubAgent } from "@keelson/middleware/async-subagent";
import { dateMiddleware } from "@keelson/middleware/date";
import { filesystemMiddleware, mediaMiddleware } from "@keelson/middleware/filesystem";
import { decisionCheck, humanInTheLoopMiddleware } from "@keelson/middleware/human-in-the-loop";
import { memoryMiddleware } from "@keelson/middleware/memory";
import { patchToolCallsMiddleware } from "@keelson/middleware/patch-tool-calls";
import { promptCacheMiddleware } from "@keelson/middleware/prompt-cache";
import { skillsMiddleware } from "@keelson/middleware/skills";
import { buildStack } from "@keelson/middleware/stack";
import { structuredResponseMiddleware } from "@keelson/middleware/structured-response";
import { subAgentMiddleware } from "@keelson/middleware/subagent";
import { summarizationMiddleware } from "@keelson/middleware/summarization";
import { workspaceMiddleware } from "@keelson/middleware/workspace";
import { DeepAgent } from "./deep-agent.ts";
import {
  DEEP_AGENT_OPTIONS,
  type DeclaringTools,
  type DeepAgentOptions,
  type TypesOf,
  type WithOptionalModel,
} from "./options.ts";
import { toSpec, withModel } from "./spec.ts";

/** The stack, outermost first. Whatever adds to a request stands ahead of summarization, which must count it. */
export function assembleStack(options: DeepAgentOptions, planner?: AnyMiddleware): AnyMiddleware[] {
  const {
    backend,
    permissions,
    subagents = [],
    skills,
    memory,
    responseFormat,
    interruptOn,
    middleware = [],
  } = options;
  const asyncSubAgents = subagents.filter(isAsyncSubAgent);
  return buildStack(
    [
      decisionCheck,
      workspaceMiddleware({ backend, permissions }),
      filesystemMiddleware({ backend }),
      subAgentMiddleware({ subagents: subagents.filter((spec) => !isAsyncSubAgent(spec)) }),
      asyncSubAgents.length > 0
        ? asyncSubAgentMiddleware({ asyncSubAgents })
        : { vacant: "AsyncSubAgentMiddleware", role: "root" },
      skills ? skillsMiddleware({ sources: skills }) : { vacant: "SkillsMiddleware", role: "prompt" },
      memory ? memoryMiddleware({ sources: memory }) : { vacant: "MemoryMiddleware", role: "prompt" },
      planner,
      dateMiddleware(),
      summarizationMiddleware(),
      patchToolCallsMiddleware(),
      "added",
      responseFormat !== undefined && structuredResponseMiddleware(responseFormat),
      mediaMiddleware(),
      promptCacheMiddleware(),
      interruptOn && humanInTheLoopMiddleware({ interruptOn }),
    ],
    middleware,
  );
}

/** Makes an agent that has file tools, subagents and summarization, and whatever else the options add. */
export function createDeepAgent<
  const Stack extends readonly AnyMiddleware[] = [],
  TState = undefined,
  TContext = undefined,
  TResponse = undefined,
  Tools extends readonly Tool[] = readonly Tool[],
>(
  options?: WithOptionalModel<DeepAgentOptions<Stack, TState, TContext, TResponse, GivenBackend>> & { tools?: Tools },
): DeepAgent<TypesOf<[...Stack, DeclaringTools<Tools>], TState, TContext, TResponse>> {
  checkOptions("createDeepAgent", { ...options }, DEEP_AGENT_OPTIONS);
  const given: DeepAgentOptions = withModel(options);
  return new DeepAgent(toSpec(given, assembleStack(given)));
}
