import type { SystemMessage } from "@langchain/core/messages";

const SUBAGENT_PROMPT = `You are doing one task for another agent, which sees only your last message and the files. Finish the task, then put everything that it needs in that message.`;

/** The prompt of a subagent that has none of its own: what it takes from its parent, then its part. */
export function briefed(prompt: string | SystemMessage | undefined): string | SystemMessage {
  return prompt ? prompt.concat(`\n\n${SUBAGENT_PROMPT}`) : SUBAGENT_PROMPT;
}

export function taskDescription(agents: readonly { name: string; description: string }[], template?: string): string {
  const list = agents.map(({ name, description }) => `- ${name}: ${description}`).join("\n");
  if (template)
    return template.includes("{available_agents}")
      ? template.replace("{available_agents}", () => list)
      : `${template}\n${list}`;
  return `Hand a self-contained task to a subagent, to keep its detail out of your context. It sees your files but not this conversation, so say all that it needs and what to report. Calls in one turn run in parallel. Types:\n${list}`;
}
