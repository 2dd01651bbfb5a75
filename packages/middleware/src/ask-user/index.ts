import { createTool, type Tool, toolError } from "@keelson/engine";
import { z } from "zod/v4";
import { askTogether, type Review } from "../human-in-the-loop/index.ts";

const ON_YOUR_OWN = "Go on with your best judgement, and say what you assumed.";

const schema = z.object({
  question: z.string().trim().min(1).describe("One clear question"),
  choices: z.array(z.string().trim().min(1)).max(20).optional().describe("Likely answers. The user may give another"),
});

/**
 * Makes the tool `ask_user`, with which the model asks the user a question. The run pauses as it does for an approval.
 * The decision `"respond"` answers, and `"reject"` declines.
 */
export function askUserTool(): Tool {
  return createTool({
    name: "ask_user",
    description:
      "Ask the user a question and wait. Use it only for what you cannot find out, or a choice that is theirs.",
    schema,
    readOnly: true,
    run(args, { runtime, toolCall }) {
      if (!runtime.canPause) {
        return toolError(
          toolCall,
          `The user cannot be asked, as this agent has no checkpointer. ${ON_YOUR_OWN}`,
          "refused",
        );
      }
      const { id, name } = toolCall;
      const question: Review = {
        request: { id, name, args, agent: runtime.agent.name, description: args.question },
        config: { actionName: name, allowedDecisions: ["respond", "reject"] },
      };
      const [decision] = askTogether([question], runtime);
      const said = decision && "message" in decision ? decision.message?.trim() : undefined;
      if (decision?.type === "respond" && said) return said;
      return toolError(
        toolCall,
        `The user chose not to answer. ${said ? `They said: ${said}` : ON_YOUR_OWN}`,
        "refused",
      );
    },
  });
}
