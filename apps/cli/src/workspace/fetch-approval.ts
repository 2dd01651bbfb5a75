// An address that the model makes up can carry what it has read to anyone, so fetching one asks first. An address
// that the user typed or a search found holds nothing of the model's, and needs no question.

import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { createMiddleware, type Middleware, type Runtime, type ToolRequest } from "keelson";
import { isFromUser } from "keelson/middleware";
import type { Call } from "../render/calls.ts";

export const FETCH_TOOL = "fetch_url";
const DELEGATING_TOOLS = ["task", "submit_plan"];
/** A quote inside a page's excerpt is escaped, so this matches only a result's own field. */
const SEARCH_HIT = /[{,]"url":"([^"\\]+)"/g;
const KNOWN_TEXTS = {};

function hostOf({ args: { url } }: Call): string | undefined {
  if (typeof url !== "string") return undefined;
  if (/^https?:\/\//i.test(url)) return URL.parse(url)?.hostname;
  return /^[\w-][^:]*$/.test(url) ? URL.parse(`https://${url}`)?.hostname : undefined;
}

/** What "always allow" covers for a call: its tool, and for a fetch only its host. */
export function allowanceFor(call: Call): string {
  if (call.name !== FETCH_TOOL) return call.name;
  return `${FETCH_TOOL} for ${hostOf(call) ?? call.args.url}`;
}

/** Adds these messages' addresses to those that the run knows, and returns all the texts that hold some. */
function learn(messages: readonly BaseMessage[], runtime: Runtime): Set<string> {
  const texts = runtime.shared(KNOWN_TEXTS, () => new Set<string>());
  for (const message of messages) {
    // A subagent's task stands where a user's message would, but the model wrote it.
    if (isFromUser(message) && runtime.path.length === 0) texts.add(message.text);
    if (ToolMessage.isInstance(message) && message.name === "web_search" && message.status !== "error")
      for (const [, url = ""] of message.text.matchAll(SEARCH_HIT)) texts.add(url);
  }
  return texts;
}

/** True if a text has this whole address, with or without its scheme, its fragment and a last slash. */
function holds(text: string, url: string): boolean {
  const bare = url.replace(/^https?:\/\/|\/?(#.*)?$/gis, "");
  for (let at = bare ? text.indexOf(bare) : -1; at >= 0; at = text.indexOf(bare, at + 1)) {
    const starts = /(^|https?:\/\/|[^\w./@-])$/.test(text.slice(Math.max(at - "https://".length, 0), at));
    if (starts && !/^\/?[.?&=:]?[\w%-]/.test(text.slice(at + bare.length))) return true;
  }
  return false;
}

/** The `when` of the rule for `fetch_url`. `hosts` are those that the settings allow. */
export function fetchAsks(hosts: readonly string[]): (request: ToolRequest) => boolean {
  return ({ toolCall, state, runtime }) => {
    const host = hostOf(toolCall);
    if (hosts.some((allowed) => allowed.toLowerCase() === host)) return false;
    return ![...learn(state.messages, runtime)].some((text) => holds(text, String(toolCall.args.url)));
  };
}

/** Lets subagents and plan steps, which have messages of their own, know the addresses that their parent knows. */
export function knownAddressesMiddleware(): Middleware {
  return createMiddleware({
    name: "KnownAddressesMiddleware",
    inherit: true,
    async wrapToolCall(request, handler) {
      const { toolCall, state, runtime } = request;
      if (DELEGATING_TOOLS.includes(toolCall.name)) learn(state.messages, runtime);
      const result = await handler(request);
      learn([result], runtime);
      return result;
    },
  });
}
