import { createTool, type Tool, toolError, toolResult } from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { z } from "zod/v4";
import { backendOf, checkShell, PERMISSIONS } from "../../workspace/index.ts";

export function execute(description: string): Tool {
  return createTool({
    name: "execute",
    description,
    schema: z.object({ command: z.string().min(1).describe("A shell command line") }),
    // A command may touch any file, so it keeps its place among the file calls of its turn.
    resource: "/",
    async run({ command }, { state, runtime, toolCall }): Promise<ToolMessage> {
      const backend = await backendOf(state, runtime);
      if (!backend.execute) return toolError(toolCall, "This workspace cannot run commands.", "refused");
      checkShell(backend, runtime.agent.provided(PERMISSIONS));
      const { output, exitCode, truncated } = await backend.execute(command);
      const status = exitCode === null ? "The command did not finish." : `Exit code ${exitCode}.`;
      const text = `${output.trimEnd()}\n[${status}${truncated ? " Part of the output was dropped." : ""}]`.replace(
        /^\n/,
        "",
      );
      return exitCode === 0 ? toolResult(toolCall, text) : toolError(toolCall, `The command failed.\n${text}`);
    },
  });
}
