import { createTool, type Tool, toolError } from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { z } from "zod/v4";
import { resultWithData } from "../../shared/index.ts";
import { backendOf, checkShell, PERMISSIONS } from "../../workspace/index.ts";
import { screenText } from "../screen-text.ts";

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
      const dropped = truncated ? " Part of the output was dropped." : "";
      const printed = screenText(output).trimEnd().replace(/^\n/, "");
      const footer = `${printed && "\n"}[${status}${dropped}]`;
      if (exitCode !== 0) return toolError(toolCall, `The command failed.\n${printed}${footer}`);
      return resultWithData(toolCall, printed + footer, { footer, problem: dropped.trim() });
    },
  });
}
