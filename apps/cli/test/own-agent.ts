import { tool } from "@langchain/core/tools";
import { interrupt } from "@langchain/langgraph";
import { createDeepAgent } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";

export default createDeepAgent({
  model: scriptedModel(({ results }) => (results[0] ? `You said ${results[0]}.` : [toolCall("ask")])),
  tools: [tool(() => interrupt("Which city?"), { name: "ask", description: "Asks the user.", schema: z.object({}) })],
});
