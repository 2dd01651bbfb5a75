import type { AIMessage, BaseMessage, ContentBlock, ToolCall } from "@langchain/core/messages";

export type Fields = Record<string, unknown>;

/** An image whose bytes are in the message. */
export interface InlineImage {
  mimeType: string;
  base64: string;
}

/** A tool as the model is told of it. */
export interface Declaration {
  name: string;
  description: string | undefined;
  schema: Fields;
}

/** The model that a request goes to. */
export interface Target {
  name: string;
  /** The LangChain class, without the bindings around it. */
  instance: object;
  rules: Rules | undefined;
}

/** Thinking that is signed, and is refused once it has been changed. */
export interface Signing {
  /** It is also bound to the prompt, the tools and the messages before it. */
  bound: boolean;
  /** What a reply's thinking says and how it is signed, a value for each block. */
  read(reply: BaseMessage): unknown[];
  /** The reply without what cannot go back: all of its thinking, unless that still `holds`. */
  trim(reply: AIMessage, holds: boolean): AIMessage;
}

/** What a provider, through its LangChain class, requires of the messages and tools in a request. */
export interface Rules {
  /** Matches the class's `_llmType()`, and the provider or model that `initChatModel` was given. */
  kind: RegExp;
  /** True for a reply of this provider, whose private blocks no other can read. */
  wrote(reply: BaseMessage): boolean;
  /** The fields in which the provider keeps its own copy of a reply's calls, changed to hold these. */
  withCalls?(reply: BaseMessage, calls: readonly ToolCall[]): Fields | undefined;
  /** A last change to each reply that goes back. */
  replay?(reply: AIMessage, target: Target): AIMessage;
  /** How a model signs its thinking, if it does. */
  signing?(model: string): Signing | undefined;
  /** The call ids that it takes. */
  callId?: RegExp;
  imageTypes: readonly string[];
  /** The block in which the class reads an image. */
  imageBlock(image: InlineImage): ContentBlock;
  /** Changes a tool's declaration. Its schema already is a plain object at the root. */
  declare?(declaration: Declaration): Declaration;
  /** Puts a declaration in the provider's own format, where the class's conversion would spoil it. */
  toNative?(declaration: Declaration): object;
  /** The call options that a request with tools needs, beside those that are `given`. */
  toolSettings?(target: Target, given: Fields): Fields | undefined;
  /** The counts in a reply's metadata that the class leaves out of `usage_metadata`. */
  moreUsage?(
    metadata: Fields,
    inputTokens: number,
  ): { reasoning?: number; cacheRead?: number; hourCacheWrite?: number };
  /** Set where nothing is cached unless the request asks for it. */
  cacheBreakpoints?: "request";
}
