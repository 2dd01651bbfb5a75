// Writes each request as its difference from the one before, and reads that back.
import { randomBytes } from "node:crypto";
import { sameItems } from "@keelson/common";
import { declarationOf, targetOf } from "@keelson/providers";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { Middleware, ModelRequest, Tool } from "../contract/middleware.ts";
import type { RequestChange, SentRequest } from "../contract/requests.ts";
import { toolName } from "../tools/traits.ts";
import { settingsOf } from "./changes.ts";
import { type Scrub, scrubberOf, toJson, withoutSecrets } from "./json.ts";
import { LayoutWriter } from "./layout.ts";
import type { RequestNote } from "./notes.ts";
import { applySplice, spliceBetween } from "./splice.ts";

/** Whose requests a chain holds. */
export type Origin = Omit<NonNullable<RequestNote["first"]>, "texts">;

/** A whole request, as JSON texts. `about` has the model, the settings and the changes. */
export interface Parts extends Origin {
  system: string;
  tools: string;
  about: string;
  messages: string[];
}

const TEXTS = ["system", "tools", "about"] as const;
/** A run's first note lists all its pieces. In blocks they are long strings, which an earlier run has mostly stored. */
const BLOCK = 32;
/** The fields of a model that shape its reply. No other is read, since a model also holds its key. */
const MODEL_OPTIONS = [
  ...["temperature", "topP", "topK", "maxTokens", "maxOutputTokens", "seed", "stop", "stopSequences"],
  ...[
    "frequencyPenalty",
    "presencePenalty",
    "reasoning",
    "reasoningEffort",
    "thinking",
    "thinkingConfig",
    "modelKwargs",
  ],
];

function describeModel(model: BaseChatModel, scrub: Scrub): Pick<SentRequest, "model" | "modelInfo"> {
  const { name, instance } = targetOf(model);
  const inner = instance as BaseChatModel & Record<string, unknown>;
  const own = Object.fromEntries(MODEL_OPTIONS.map((key) => [key, inner[key]]));
  const options = withoutSecrets({ ...own, ...(model as { kwargs?: object }).kwargs }, scrub);
  return { model: name, modelInfo: { type: inner._llmType?.() ?? "", options, profile: { ...inner.profile } } };
}

const toolTexts = new WeakMap<Tool, string>();

function describeTool(tool: Tool): string {
  const text =
    toolTexts.get(tool) ??
    JSON.stringify(declarationOf(tool) ?? { name: toolName(tool), ...withoutSecrets(tool, String) });
  toolTexts.set(tool, text);
  return text;
}

/** Remembers its last result, since most of a request is what it was a turn ago. */
function lastOf<Given, Made>(make: (given: Given) => Made, same: (a: Given, b: Given) => boolean = Object.is) {
  let last: { given: Given; made: Made } | undefined;
  return (given: Given): Made => {
    if (!last || !same(last.given, given)) last = { given, made: make(given) };
    return last.made;
  };
}

/** One agent's requests in one run. */
export class Chain {
  readonly scrub: Scrub;
  readonly layout: LayoutWriter;
  readonly #id = randomBytes(6).toString("base64url");
  readonly #origin: Origin;
  readonly #system = lastOf((content: unknown) => toJson(content, this.scrub));
  readonly #tools = lastOf((tools: Tool[]) => `[${tools.map(describeTool)}]`, sameItems);
  readonly #model = lastOf((model: BaseChatModel) => describeModel(model, this.scrub));
  #last: Parts | undefined;
  #length = 0;

  constructor(origin: Origin, middleware: readonly Middleware[]) {
    this.#origin = origin;
    this.scrub = scrubberOf(middleware);
    this.layout = new LayoutWriter(this.scrub);
  }

  add(request: ModelRequest, changes: readonly RequestChange[]): { note: RequestNote; parts: Parts } {
    const settings = request.toolChoice || request.modelSettings ? withoutSecrets(settingsOf(request), this.scrub) : {};
    const parts: Parts = {
      ...this.#origin,
      system: this.#system(request.systemMessage.content),
      tools: this.#tools([...request.tools]),
      about: JSON.stringify({ ...this.#model(request.model), settings, changes }),
      messages: this.layout.piecesOf(request.messages),
    };
    const note: RequestNote = { kind: "request", chain: this.#id, n: this.#length++, count: this.layout.count };
    if (request.internal) note.internal = true;
    const last = this.#last;
    this.#last = parts;
    if (!last) note.first = { ...this.#origin, texts: TEXTS.map((key) => parts[key]).join("\n") };
    for (const key of last ? TEXTS : []) {
      const splice = spliceBetween(last?.[key] ?? "", parts[key]);
      if (splice) note[key] = splice;
    }
    const messages = spliceBetween(last?.messages ?? [], parts.messages);
    if (messages) note.messages = [messages[0], messages[1], inBlocks(messages[2])];
    return { note, parts };
  }
}

function inBlocks(pieces: readonly string[]): string[] {
  const blocks: string[] = [];
  for (let at = 0; at < pieces.length; at += BLOCK) blocks.push(pieces.slice(at, at + BLOCK).join("\n"));
  return blocks;
}

function partsAfter(last: Parts | undefined, note: RequestNote): Parts | undefined {
  if (note.first) {
    const { texts, ...origin } = note.first;
    const [system = "", tools = "", about = ""] = texts.split("\n");
    last = { ...origin, system, tools, about, messages: [] };
  }
  if (!last) return undefined;
  const parts = { ...last };
  for (const key of TEXTS) parts[key] = applySplice(last[key], note[key]);
  if (note.messages) {
    const [start, end, blocks] = note.messages;
    parts.messages = applySplice(last.messages, [start, end, blocks.flatMap((block) => block.split("\n"))]);
  }
  return parts;
}

/** The whole request of each note, given in any order. One whose chain has lost an earlier note has none. */
export function resolveChains(notes: readonly RequestNote[]): Map<RequestNote, Parts | undefined> {
  const known = new Map<string, Parts | undefined>();
  const resolved = new Map<RequestNote, Parts | undefined>();
  for (const note of notes.toSorted((a, b) => a.n - b.n)) {
    const parts = partsAfter(known.get(`${note.chain} ${note.n - 1}`), note);
    known.set(`${note.chain} ${note.n}`, parts);
    resolved.set(note, parts);
  }
  return resolved;
}
