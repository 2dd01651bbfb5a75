import { checkCount, checkOptions } from "@keelson/common";
import { createMiddleware, type Middleware } from "@keelson/engine";
import { KEEPS_SOURCES } from "../shared/index.ts";
import { GUIDANCE } from "./prompts.ts";
import { recording } from "./record.ts";
import { type CitationSchema, citationEvents, stateSchema } from "./state.ts";

export { threadToMarkdown } from "./export.ts";
export type { Citation, Source } from "./state.ts";

/** The options of `citationMiddleware`. */
export interface CitationOptions {
  /** How often, for one request, failed citations go back to the model. Default 2. With 0 they are only marked. */
  maxCorrections?: number;
  /** Replaces the guidance in the system prompt. */
  systemPrompt?: string;
}

/**
 * Keeps what the agent reads as `sources`, and checks the links and quotes of its answer against them. The state gains
 * `citations`, those of the last answer, and `citationsByAnswer`, those of every answer by the id of its message.
 */
export function citationMiddleware(
  options: CitationOptions = {},
): Middleware<CitationSchema, unknown, typeof citationEvents> {
  checkOptions("citationMiddleware", options, ["maxCorrections", "systemPrompt"]);
  const { maxCorrections = 2, systemPrompt = GUIDANCE } = options;
  checkCount("maxCorrections", maxCorrections);
  return createMiddleware({
    name: "CitationMiddleware",
    // This role also puts it outside the user's guards, so it records a result only after they have redacted it.
    role: "prompt",
    inherit: true,
    stateSchema,
    events: citationEvents,
    systemPrompt,
    provides: [[KEEPS_SOURCES, true]],
    ...recording,
    afterAgent: {
      canJumpTo: ["model"],
      async hook(state, runtime) {
        // A subagent knows only its own sources. What its parent takes from its answer is checked there.
        if (runtime.agent.spec.parent?.provided(KEEPS_SOURCES).length) return undefined;
        const { checkAnswer } = await import("./answer.ts");
        return checkAnswer(state, runtime, maxCorrections);
      },
    },
  });
}
