import { checkOptions, suggest } from "@keelson/common";
import {
  Agent,
  type AgentInfo,
  createMiddleware,
  createTool,
  lastTurn,
  type Middleware,
  type State,
  type ToolContext,
  toolError,
  withFields,
} from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { z } from "zod/v4";
import { DELEGATING_TOOLS, SUBAGENT_TOOLS, SUBAGENTS, textOf } from "../shared/index.ts";
import { combinable, union } from "../stack/index.ts";
import { conflictOf } from "../workspace/index.ts";
import { adoptAgent, assembleSubagent } from "./assemble.ts";
import { taskDescription } from "./prompts.ts";
import { type CompiledSubAgent, checkSpecs, GENERAL_PURPOSE, type SubAgent, toolNamesOf } from "./specs.ts";
import { runTask } from "./task.ts";
import { warnOfRootOptions, warnOfUnguarded } from "./warnings.ts";

export { optionNamesOf } from "./specs.ts";
export type { CompiledSubAgent, SubAgent };
export { checkSpecs, GENERAL_PURPOSE, toolNamesOf, warnOfUnguarded };

/** The options of `subAgentMiddleware`. */
export interface SubAgentOptions {
  /** The subagents that `task` offers. */
  subagents?: readonly (SubAgent | CompiledSubAgent)[];
  /** Default true: adds `general-purpose` unless the name is taken. */
  generalPurposeAgent?: boolean;
  /** Replaces the description of `task`. The list of subagents goes at `{available_agents}`, or at the end. */
  taskDescription?: string;
  /** Added to the parent's system prompt. */
  systemPrompt?: string;
}

type Spec = SubAgent | CompiledSubAgent;
type Child = Agent | CompiledSubAgent["runnable"];

/** Builds a subagent under its parent's guards. A runnable that is not a Keelson agent stays as it is. */
export function buildSubagent(parent: AgentInfo, spec: Spec): Child {
  if (!("runnable" in spec)) {
    const { subagents = [] } = spec;
    const delegation = subagents.length > 0 ? subAgentMiddleware({ subagents, generalPurposeAgent: false }) : undefined;
    return assembleSubagent(parent, spec, delegation);
  }
  return spec.runnable instanceof Agent ? adoptAgent(parent, spec.name, spec.runnable) : spec.runnable;
}

/** Parallel calls cannot see each other, so a conflict is known, and told, only at the next turn. */
function withConflicts(state: State): ToolMessage[] {
  return lastTurn(state.messages).results.flatMap((result) => {
    const note = result.name === "task" && conflictOf(state, result.tool_call_id);
    return note && !textOf(result).endsWith(note)
      ? [withFields(result, { content: `${textOf(result)}\n\n${note}` })]
      : [];
  });
}

/** Gives the model `task`, to hand work to subagents that have their own context. */
export function subAgentMiddleware(options: SubAgentOptions = {}): Middleware {
  checkOptions("subAgentMiddleware", options, ["subagents", "generalPurposeAgent", "taskDescription", "systemPrompt"]);
  const { subagents = [], generalPurposeAgent = true } = options;
  checkSpecs(subagents);
  const addGeneral = generalPurposeAgent && !subagents.some(({ name }) => name === GENERAL_PURPOSE.name);
  const specs = new Map([...(addGeneral ? [GENERAL_PURPOSE] : []), ...subagents].map((spec) => [spec.name, spec]));
  const children = new WeakMap<AgentInfo, Map<string, Child>>();

  const subagentsOf = (parent: AgentInfo): { name: string; info?: AgentInfo }[] =>
    [...(children.get(parent) ?? [])].map(([name, child]) => ({
      name,
      ...(child instanceof Agent && { info: child.info }),
    }));
  const foreign = subagents.filter((spec) => "runnable" in spec && !(spec.runnable instanceof Agent));
  const isOurs = ({ subagent_type = GENERAL_PURPOSE.name }: { subagent_type?: string }): boolean =>
    !foreign.some(({ name }) => name === subagent_type);

  const delegate = async (
    input: { description: string; subagent_type?: string },
    caller: ToolContext,
  ): Promise<Command | ToolMessage> => {
    const { description, subagent_type: name = GENERAL_PURPOSE.name } = input;
    const child = children.get(caller.runtime.agent)?.get(name);
    if (child) return runTask(child, name, description, specs.get(name)?.mode === "fork", caller);
    return toolError(caller.toolCall, `There is no subagent "${name}". ${suggest(name, specs.keys())}`, "invalid");
  };
  // Listed but not enforced by the schema, so that a wrong name is answered with the nearest one.
  const subagentType = z.string().meta({ enum: [...specs.keys()], description: "Who does it" });
  const task = createTool({
    name: "task",
    description: taskDescription([...specs.values()], options.taskDescription),
    schema: z.object({
      description: z.string().min(1).describe("The whole task, and what to report"),
      subagent_type: specs.has(GENERAL_PURPOSE.name) ? subagentType.optional() : subagentType,
    }),
    // Run again, the call resumes its subagent from that one's own checkpoint.
    idempotent: true,
    guarded: isOurs,
    delegates: isOurs,
    run: delegate,
  });

  const middleware = createMiddleware({
    name: "SubAgentMiddleware",
    role: "root",
    systemPrompt: options.systemPrompt,
    tools: specs.size > 0 ? [task] : [],
    provides: [
      [SUBAGENT_TOOLS, subagents.flatMap(toolNamesOf)],
      [SUBAGENTS, subagentsOf],
      [DELEGATING_TOOLS, task],
    ],
    validate(parent) {
      const built = new Map<string, Child>();
      for (const [name, spec] of specs) {
        const child = buildSubagent(parent, spec);
        if (child instanceof Agent) warnOfRootOptions(parent, spec, child.info);
        else warnOfUnguarded(parent, spec);
        built.set(name, child);
      }
      children.set(parent, built);
    },
    async wrapModelCall(request, handler) {
      const amended = withConflicts(request.state);
      if (amended.length === 0) return handler(request);
      await handler({
        ...request,
        messages: request.messages.map((each) => amended.find(({ id }) => id === each.id) ?? each),
      });
      return new Command({ update: { messages: amended } });
    },
  });
  return combinable(middleware, { subagents }, (other) =>
    subAgentMiddleware({ ...options, subagents: union(other.subagents, subagents) }),
  );
}
