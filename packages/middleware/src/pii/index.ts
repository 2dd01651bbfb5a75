import { checkTrailingOptions, messageOf } from "@keelson/common";
import { createMiddleware, KeelsonError, type Middleware, toolError } from "@keelson/engine";
import { Command, isCommand, isGraphBubbleUp } from "@langchain/langgraph";
import { warnOfNoEffect } from "../stack/index.ts";
import type { PiiKind } from "./detectors.ts";
import { scrubOutput } from "./output.ts";
import { createRule, type Rule, type RuleOptions } from "./rule.ts";
import { mapValues, scrubMessage, scrubValue } from "./values.ts";

/** The options of `piiMiddleware`. */
export interface PiiOptions extends RuleOptions {
  /**
   * Messages, files and their names, other state, steering and answers to pauses, before they are stored. Default true.
   */
  applyToInput?: boolean;
  /**
   * The model's text, reasoning and tool arguments, before any stream, callback or checkpoint has them. Default true.
   */
  applyToOutput?: boolean;
  /** A tool's result, artifact, error and writes, before any callback or checkpoint has them. Default true. */
  applyToToolResults?: boolean;
}

const PLACES = ["applyToInput", "applyToOutput", "applyToToolResults"] as const;
const WITHHELD = "The call ran, but its result holds personal data and is withheld.";

function isBlocked(error: unknown): error is KeelsonError {
  return error instanceof KeelsonError && error.code === "PII_BLOCKED";
}

/** The same error, so that a retry still knows its class and status, with a clean message. */
function scrubError(rule: Rule, thrown: unknown): unknown {
  const message = rule.scrub(messageOf(thrown));
  if (message === messageOf(thrown)) return thrown;
  if (!(thrown instanceof Error)) return new Error(message);
  const clean = (value: string): PropertyDescriptor => ({ value, configurable: true, writable: true });
  return Object.defineProperties(thrown, { message: clean(message), stack: clean(rule.scrub(thrown.stack ?? "")) });
}

/** A copy for callbacks. The original goes on to the wrappers, which scrub it in their turn. */
function scrubTraced(rule: Rule, value: unknown): unknown {
  if (isCommand(value)) return new Command({ ...value, update: scrubValue(rule, value.update) } as never);
  if (!(value instanceof Error)) return scrubValue(rule, value);
  if (isGraphBubbleUp(value)) return value;
  return scrubError(rule, Object.assign(new Error(value.message), { name: value.name, stack: value.stack }));
}

function inputHooks(rule: Rule): Partial<Middleware> {
  const scrub = (fields: object): Record<string, unknown> => mapValues(fields, (value) => scrubValue(rule, value));
  return {
    prepareInput: ({ update, resume }) => ({ update: update && scrub(update), resume: resume && scrub(resume) }),
  };
}

function outputHooks(rule: Rule): Partial<Middleware> {
  return {
    transformOutput: (chunks) => scrubOutput(rule, chunks),
    async wrapModelCall(request, handler) {
      try {
        return await handler(request);
      } catch (error) {
        // In a subagent, a plain throw would fail only its task.
        if (isBlocked(error)) request.runtime.abort(error as Error);
        throw error;
      }
    },
  };
}

function toolHooks(rule: Rule): Partial<Middleware> {
  return {
    guardWrites: ({ message, update }) => ({
      message,
      update: update.map(([key, value]) => [key, key === "usage" ? value : scrubValue(rule, value)]),
    }),
    transformTrace(value) {
      try {
        return scrubTraced(rule, value);
      } catch (error) {
        if (isBlocked(error)) return value instanceof Error ? error : WITHHELD;
        throw error;
      }
    },
    async wrapToolCall(request, handler) {
      try {
        const result = await handler(request).catch((error) => {
          throw isGraphBubbleUp(error) || request.runtime.signal.aborted ? error : scrubError(rule, error);
        });
        return scrubMessage(rule, result);
      } catch (error) {
        if (!isBlocked(error)) throw error;
        // To end the run here would lose the fact that the call ran.
        return toolError(request.toolCall, WITHHELD, "refused");
      }
    },
  };
}

/**
 * Keeps personal data out of what is stored, sent to the model and streamed, in subagents and plan steps too. It finds
 * these kinds:
 *
 * - `email`: addresses in Latin, Cyrillic or Greek letters.
 * - `credit_card`: 13 to 19 digits that start with 2 to 6 and pass the Luhn check, bare or in the usual groups.
 * - `phone`: `+` numbers, North American numbers with separators, China's mobiles, and grouped numbers that start with
 *   0.
 * - `ip`: IPv4, and IPv6 whose first group has four digits.
 * - `cn_resident_id`: 18 characters with a plausible date and a correct check digit.
 * - `mac_address`: six pairs.
 * - `url`: links that start with `http://`, `https://` or `www.`.
 * - Any other name: what `detector` finds.
 */
export function piiMiddleware(
  kind: PiiKind | (string & {}) | readonly PiiKind[],
  options: PiiOptions = {},
): Middleware {
  checkTrailingOptions("piiMiddleware", options, ["strategy", "detector", "maxLength", "hashKey", ...PLACES]);
  const kinds = [kind].flat();
  const rule = createRule(kinds, options);
  const [input, output, results] = PLACES.map((place) => options[place] !== false);
  if (!input && !output && !results) warnOfNoEffect("piiMiddleware", "it applies to no place");
  return createMiddleware({
    name: `PIIMiddleware[${kinds.join(",")}]`,
    role: "guard",
    ...(input && inputHooks(rule)),
    ...(output && outputHooks(rule)),
    ...(results && toolHooks(rule)),
  });
}
