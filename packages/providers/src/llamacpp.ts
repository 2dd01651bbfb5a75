import type { CompletionsProvider } from "./provider.ts";
import type { Fields } from "./rules/rules.ts";
import { mapSchemas } from "./rules/schemas.ts";

interface Props {
  default_generation_settings?: { n_ctx?: number };
}

/** The server's grammars fail at 2,000 repetitions of a rule. */
const MOST_REPEATS = 1_000;
const COUNTS = ["minLength", "maxLength", "minItems", "maxItems"];
/** The name of such a format tells a model more than its long pattern would. */
const PLAIN_FORMATS = /^(date|time|date-time|duration|email|uuid|ipv4|ipv6)$/;

/**
 * The server makes one grammar of all the tools. On a large count, and on most patterns, such as zod's for a date, it
 * refuses the request or drops the whole grammar. So these go in the description, and the tool still checks each call.
 */
function forGrammar(schema: Fields): Fields {
  const fitted = { ...schema };
  const notes: string[] = [];
  for (const [keyword, value] of Object.entries(schema)) {
    if (keyword !== "pattern" && !(COUNTS.includes(keyword) && Number(value) > MOST_REPEATS)) continue;
    delete fitted[keyword];
    if (keyword !== "pattern" || !PLAIN_FORMATS.test(String(schema.format))) notes.push(`(${keyword}: ${value})`);
  }
  return notes.length > 0 ? { ...fitted, description: [schema.description, ...notes].join(" ").trim() } : fitted;
}

export const llamacpp: CompletionsProvider = {
  access: {
    keyVariable: "LLAMACPP_API_KEY",
    keyRequired: false,
    baseURLVariable: "LLAMACPP_BASE_URL",
    baseURL: "http://127.0.0.1:8080/v1",
  },
  dialect: (_, { thinking }) => ({
    thinkingFields: { chat_template_kwargs: { enable_thinking: thinking } },
    // The chat template decides how much of it the model reads, and a prompt that matches its own output stays cached.
    replayReasoning: true,
    ignoresNamedChoice: true,
    fitSchema: (schema) => mapSchemas(schema, forGrammar),
  }),
  async findWindow(model, ask) {
    const windowAt = async (path: string): Promise<number | undefined> =>
      (await ask<Props>(path))?.default_generation_settings?.n_ctx;
    // A server with several models has no window of its own.
    return (await windowAt("../props")) || windowAt(`../props?model=${encodeURIComponent(model)}`);
  },
};
