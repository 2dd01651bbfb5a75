import * as z from "zod/v4";
import { isRule, ODD_SPACE, RULE_FORM } from "./command-rules.ts";

const text = z
  .string({ error: "must be text in double quotes" })
  .trim()
  .min(1, "must not be empty")
  .refine((value) => !/\p{Cc}/u.test(value), "holds a control character. In a path, write \\\\ or / for a backslash");
const whole = z.int({ error: "must be a whole number above 0, without quotes" }).positive();
const dollars = z.number({ error: "must be a number of dollars, without quotes" }).nonnegative();
const yesOrNo = z.boolean({ error: "must be true or false, without quotes" });
const url = z.url({ protocol: /^https?$/, error: "must be a URL that starts with http:// or https://" });
const names = z.record(z.string(), z.string({ error: "must be text in double quotes" }));
const OBJECT = { error: "must be an object, in { }" };

const mcpServer = z
  .strictObject(
    {
      type: z
        .enum(["stdio", "http", "streamable-http", "sse"], { error: 'must be "stdio", "http" or "sse"' })
        .optional()
        .describe('Only "sse" needs saying.'),
      command: text.optional().describe("The program to start."),
      args: z.array(z.string(), { error: 'must be a list, such as ["--port", "80"]' }).optional(),
      env: names.optional().describe("The program's environment."),
      cwd: text.optional().describe("Where the program starts. Default: the folder of this file."),
      url: url.optional().describe("The address of a server that is already running."),
      headers: names.optional(),
      disabled: yesOrNo.optional(),
    },
    OBJECT,
  )
  .refine(({ command, url }) => (command === undefined) !== (url === undefined), 'needs either "command" or "url"');

const price = z.strictObject(
  {
    input: dollars,
    output: dollars,
    cachedInput: dollars.optional(),
    cacheWrite: dollars.optional(),
    hourCacheWrite: dollars.optional(),
  },
  OBJECT,
);

/** keelson.config.json. The published JSON Schema is generated from this. */
export const configSchema = z
  .strictObject(
    {
      $schema: z.string().optional(),
      model: text.optional().describe('"provider:model", or "offline".'),
      baseURL: url.optional().describe("The address of the model's Chat Completions API."),
      contextWindow: whole.optional().describe("The model's window in tokens."),
      citations: yesOrNo.optional().describe("False turns off the check of an answer's quotes and links."),
      toolSearch: yesOrNo
        .optional()
        .describe("Lets the model search for MCP and web tools, and sends only those it finds."),
      modelTimeout: whole
        .optional()
        .describe("The seconds that the model may stay silent. Default 300, and 120 inside a reply."),
      price: price.optional().describe("The model's price in dollars for a million tokens."),
      prices: z
        .record(z.string(), price, OBJECT)
        .optional()
        .describe("Prices by model name, for an agent that uses several. It takes the place of price."),
      dir: text.optional().describe("The folder that the agent works in, relative to this file."),
      limits: z
        .strictObject(
          {
            modelCalls: whole.optional(),
            toolCalls: whole.optional(),
            tokens: whole.optional(),
            cost: dollars.optional(),
          },
          OBJECT,
        )
        .optional()
        .describe("The most that one message may use, subagents included. The cost is in dollars."),
      shell: z
        .strictObject(
          {
            timeout: whole.optional().describe("The seconds that one command may take. Default 120."),
            allow: z
              .array(
                text
                  .refine((rule) => !ODD_SPACE.test(rule), {
                    error: "holds a no-break or wide space. Type a plain one",
                    abort: true,
                  })
                  .refine((rule) => process.platform === "win32" || isRule(rule), RULE_FORM),
                { error: 'must be a list, such as ["npm test"]' },
              )
              .optional()
              .describe('Commands that run without a question, such as "npm test". A last * stands for any arguments.'),
            sandbox: yesOrNo
              .optional()
              .describe("Runs commands under bubblewrap, with no network and only the folder writable."),
          },
          OBJECT,
        )
        .optional(),
      fetch: z
        .union([z.boolean(), z.strictObject({ allow: z.array(z.string()).optional() })], {
          error: 'must be true, false, or the hosts to allow, such as { "allow": ["localhost"] }',
        })
        .optional()
        .describe(
          "false removes the fetch_url tool. allow lists hosts that it fetches without a question, and may reach though they are private. A range such as 10.0.0.0/8 may be reached, and still asks.",
        ),
      protectKeys: yesOrNo
        .optional()
        .describe("false lets the file tools reach .env, the database and Keelson's own files."),
      approvals: z
        .union([z.boolean(), z.record(z.string(), z.boolean())], {
          error: 'must be true, false, or true or false for each tool, such as { "execute": false }',
        })
        .optional()
        .describe(
          "Which tools ask first. Tools that are not named keep their default; false turns every question off.",
        ),
      mcpServers: z.record(z.string(), mcpServer, OBJECT).optional().describe("MCP servers, by name."),
    },
    OBJECT,
  )
  .refine(({ price, prices }) => !(price && prices), {
    path: ["prices"],
    error: 'takes the place of "price". Keep one of the two',
  })
  .refine(({ limits, price, prices }) => limits?.cost === undefined || price || prices, {
    path: ["limits", "cost"],
    error: 'needs the price of the model too. Add "price": { "input": …, "output": … }',
  })
  .meta({ title: "keelson.config.json", description: "Settings of the keelson command." });

export type McpServer = z.infer<typeof mcpServer>;
export type Config = z.infer<typeof configSchema>;

export function jsonSchema(): object {
  return { ...z.toJSONSchema(configSchema, { target: "draft-7" }), allowComments: true, allowTrailingCommas: true };
}

/** The keys that the object at a path may have. */
export function keysAt([first]: PropertyKey[]): string[] {
  const { shape } = configSchema;
  if (first === "limits" || first === "price" || first === "shell") return Object.keys(shape[first].unwrap().shape);
  if (first === "prices") return Object.keys(price.shape);
  return Object.keys(first === "mcpServers" ? mcpServer.shape : shape);
}
