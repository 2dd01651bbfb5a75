import type { ModelProfile } from "@langchain/core/language_models/profile";

/** Where a provider is, and how a program signs in to it. */
export interface Provider {
  /** The environment variable that holds its key. */
  readonly keyVariable?: string;
  /** False if it also answers without a key, as a local server does. */
  readonly keyRequired: boolean;
  /** The environment variable that takes the place of `baseURL`. */
  readonly baseURLVariable: string;
  /** Its own address. */
  readonly baseURL?: string;
  /** A model that can call tools, for a program that must choose one. */
  readonly defaultModel?: string;
}

/** The options of `chatModel` that decide how a provider is spoken to. */
export interface DialectOptions {
  thinking?: boolean;
  maxTokens?: number;
}

/** Where a provider departs from plain Chat Completions. */
export interface Dialect {
  profile?: ModelProfile;
  /** The request fields that turn thinking on or off. */
  thinkingFields?: Record<string, unknown>;
  /** Earlier reasoning must be sent back. */
  replayReasoning?: boolean;
  /** The field that takes it. Default: `reasoning_content`. */
  reasoningField?: "reasoning";
  /** Each of the provider's models may be sent the reasoning of the others. */
  sharesReasoning?: boolean;
  /** The `extra_content` of a turn's first call, where the server wants a signature and did not sign that turn. */
  unsignedCall?: object;
  /** The server takes `tool_choice: "required"`, and ignores a choice that names a tool. */
  ignoresNamedChoice?: boolean;
  /** Changes the schema of a tool's arguments into one that the server can take. */
  fitSchema?(schema: Record<string, unknown>): Record<string, unknown>;
  /** The server may cut a long prompt and say nothing. */
  truncates?: boolean;
}

/** Reads JSON from a server, by a path from its base URL. With a body it posts. An error status gives undefined. */
export type AskServer = <Reply>(path: string, body?: object) => Promise<Reply | undefined>;

/** A provider that Keelson's own Chat Completions client talks to. */
export interface CompletionsProvider {
  access: Provider;
  dialect(model: string, options: DialectOptions): Dialect;
  /** Asks the server how many tokens a request and its reply may hold together. */
  findWindow?(model: string, ask: AskServer): Promise<number | undefined>;
}

/** A provider that a LangChain package talks to. */
export interface PackagedProvider {
  access: Provider;
}
