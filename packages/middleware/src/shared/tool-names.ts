import { suggest } from "@keelson/common";
import { type AgentInfo, KeelsonError, type Service, type Tool } from "@keelson/engine";
import { refuseOption } from "./report.ts";

/** The names of tools that only an agent's subagents have. */
export const SUBAGENT_TOOLS: Service<readonly string[]> = { name: "subagent tools" };

/** An agent's subagents. One that is not a Keelson agent has no `info`. */
export const SUBAGENTS: Service<(parent: AgentInfo) => { name: string; info?: AgentInfo }[]> = { name: "subagents" };

/** Tools that only hand work on, to calls that each pass the wrappers themselves. */
export const DELEGATING_TOOLS: Service<Tool> = { name: "delegating tools" };

/** A rule for these is harmless on a backend that does not offer them. */
const BACKEND_DEPENDENT = ["execute", "delete"];

function namesAround(agent: AgentInfo | undefined): string[] {
  return agent
    ? [...agent.tools.keys(), ...agent.provided(SUBAGENT_TOOLS).flat(), ...namesAround(agent.spec.parent)]
    : [];
}

/** Refuses a rule for a tool that exists nowhere: a misspelt name would leave the real tool unguarded. */
export function checkToolNames(agent: AgentInfo, owner: string, names: Iterable<string>): void {
  const known = namesAround(agent);
  for (const name of names) {
    if (typeof name !== "string") refuseOption(`${owner} takes the names of tools, as strings.`);
    if (known.includes(name) || BACKEND_DEPENDENT.includes(name)) continue;
    throw new KeelsonError(
      "UNKNOWN_TOOL",
      `${owner} names "${name}", which is not a tool of this agent. ${suggest(name, known)}`,
    );
  }
}
