import { createMiddleware, type Middleware } from "@keelson/engine";
import { Command, StateSchema } from "@langchain/langgraph";
import { checkToolNames, storedOnChange } from "../shared/index.ts";
import type { Clearing } from "./clearing.ts";
import { summaryEvents } from "./events.ts";
import { Fitting, type Handler } from "./fit.ts";
import { type SummarizationOptions, toSettings } from "./options.ts";
import { SEARCH_TOOL } from "./prompts.ts";
import { searchConversation } from "./search-tool.ts";
import type { Summary } from "./view.ts";

export { conversationInView } from "./view.ts";
export type { SummarizationOptions };
export { summaryEvents };

const stateSchema = new StateSchema({
  _summary: storedOnChange<Summary | null>(() => null),
  _clearing: storedOnChange<Clearing | undefined>(),
});

/** Keeps the model's view inside its window: it clears old tool results, and puts a summary in place of older messages. */
export function summarizationMiddleware(options: SummarizationOptions = {}): Middleware<typeof stateSchema> {
  const settings = toSettings(options);
  const { excludeTools = [] } = typeof options.clearToolResults === "object" ? options.clearToolResults : {};

  return createMiddleware({
    name: "SummarizationMiddleware",
    role: "summary",
    events: summaryEvents,
    stateSchema,
    validate: (agent) => checkToolNames(agent, "excludeTools", excludeTools),

    async wrapModelCall(request, handler) {
      const fitting = await Fitting.of(settings, request);
      const reply = await fitting.ask(handler as Handler);
      const { update } = fitting;
      return update ? new Command({ update }) : reply;
    },

    // The search is not among the agent's tools, since it is offered only once something has left the view.
    wrapToolCall: (request, handler) =>
      handler(
        request.toolCall.name === SEARCH_TOOL ? { ...request, tool: request.tool ?? searchConversation } : request,
      ),

    async compact(request) {
      const fitting = await Fitting.of(settings, request);
      await fitting.compactAll();
      return fitting.update;
    },
  });
}
