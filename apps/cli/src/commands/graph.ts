import { MemorySaver } from "@langchain/langgraph";
import type { AgentFlags } from "../flags.ts";
import { trustedSettings } from "../settings/ask-trust.ts";
import { OFFLINE } from "../settings/model-choice.ts";
import { safe } from "../terminal/text.ts";
import { openWorkspace } from "../workspace/workspace.ts";

/** Prints the graph. Wrappers add no node to it, so a comment lists the whole stack. */
export async function graph(flags: AgentFlags): Promise<void> {
  // Neither the model nor MCP tools change the graph, so it needs no key and starts no server.
  const settings = await trustedSettings(process.cwd(), { ...flags, model: OFFLINE });
  const { agent } = await openWorkspace(settings, new MemorySaver());
  const stack = agent.spec.middleware?.map(({ name }) => name).join(", ");
  process.stdout.write(safe(`${(await agent.drawMermaid()).trimEnd()}\n%% Middleware, outermost first: ${stack}\n`));
}
