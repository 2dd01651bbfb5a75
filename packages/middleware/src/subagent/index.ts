import {
  Agent,
  type AgentInfo,
  checkOptions,
  createMiddleware,
  createTool,
  KeelsonError,
  lastTurn,
  type Middleware,
  type State,
  suggest,
  type ToolContext,
  textOf,
  toolError,
  withFields,
} from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { z } from "zod/v4";
import { SUBAGENT_LOOKUP } from "../human-in-the-loop/index.ts";
import { SUBAGENT_TOOLS } from "../shared/index.ts";
import { conflictOf } from "../workspace/index.ts";
import { adoptAgent, assembleSubagent } from "./assemble.ts";
import { taskDescription } from "./prompts.ts";
import {
  COMPILED_OPTIONS,
  type CompiledSubAgent,
  DECLARED_OPTIONS,
  GENERAL_PURPOSE,
  type SubAgent,
  toolNamesOf,
} from "./specs.ts";
import { runTask } from "./task.ts";

export type { CompiledSubAgent, SubAgent };
export { GENERAL_PURPOSE };

export interface SubAgentOptions {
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

function checkSpecs(specs: readonly Spec[]): void {
  for (const [position, spec] of specs.entries()) {
    if (!spec.name || typeof spec.description !== "string") {
      throw new KeelsonError("INVALID_OPTION", `Subagent ${position + 1} needs a name and a description.`);
    }
    checkOptions(`Subagent "${spec.name}"`, spec, "runnable" in spec ? COMPILED_OPTIONS : DECLARED_OPTIONS);
    if (![undefined, "isolated", "fork"].includes(spec.mode)) {
      throw new KeelsonError("INVALID_OPTION", `The mode of subagent "${spec.name}" must be "isolated" or "fork".`);
    }
    if (specs.findIndex(({ name }) => name === spec.name) < position) {
      throw new KeelsonError("INVALID_OPTION", `Two subagents are named "${spec.name}". Rename one.`);
    }
  }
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

  const build = (parent: AgentInfo, spec: Spec): Child => {
    if (!("runnable" in spec)) return assembleSubagent(parent, spec);
    return spec.runnable instanceof Agent ? adoptAgent(parent, spec.name, spec.runnable) : spec.runnable;
  };

  const lookUp = (parent: AgentInfo, name: string): AgentInfo | undefined => {
    const child = children.get(parent)?.get(name);
    return child instanceof Agent ? child.info : undefined;
  };

  const delegate = async (
    input: { description: string; subagent_type?: string },
    caller: ToolContext,
  ): Promise<Command | ToolMessage> => {
    const { description, subagent_type: name = GENERAL_PURPOSE.name } = input;
    const child = children.get(caller.runtime.agent)?.get(name);
    if (child) return runTask(child, name, description, specs.get(name)?.mode === "fork", caller);
    return toolError(caller.toolCall, `There is no subagent "${name}". ${suggest(name, specs.keys())}`, "invalid");
  };
  const task = createTool({
    name: "task",
    description: taskDescription([...specs.values()], options.taskDescription),
    schema: z.object({
      description: z.string().min(1).describe("The whole task, and what to report"),
      // Listed but not enforced by the schema, so that a wrong name is answered with the nearest one.
      subagent_type: z
        .string()
        .meta({ enum: [...specs.keys()], description: "Who does it" })
        .optional(),
    }),
    // Run again, the call resumes its subagent from that one's own checkpoint.
    idempotent: true,
    run: delegate,
  });

  return createMiddleware({
    name: "SubAgentMiddleware",
    systemPrompt: options.systemPrompt,
    tools: specs.size > 0 ? [task] : [],
    provides: [
      [SUBAGENT_TOOLS, subagents.flatMap(toolNamesOf)],
      [SUBAGENT_LOOKUP, lookUp],
    ],
    validate(parent) {
      children.set(parent, new Map([...specs].map(([name, spec]) => [name, build(parent, spec)])));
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
}
