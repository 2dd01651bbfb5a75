import { createHash } from "node:crypto";
import { type Service, type ToolContext, withFields } from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";

/** One unbroken stretch of text that a tool has read. A tool lists these in its result's `artifact.sources`. */
export interface Reading {
  /** The URL or the absolute path by which it is cited. */
  source: string;
  text: string;
  /** Default: a file's name, or the URL. */
  title?: string | undefined;
  /** Its page in a PDF, counted from 1. */
  page?: number | undefined;
  /** The line on which it starts, counted from 1. */
  line?: number | undefined;
  /** Where in that line it starts. Set only if the text is not made of whole lines. */
  column?: number | undefined;
  /** Other addresses of the source, such as the one that redirected to it. */
  aliases?: string[] | undefined;
}

export const KEEPS_SOURCES: Service<true> = { name: "keeps sources" };

/** False without `citationMiddleware`, when readings would stay in the message and store its text a second time. */
export function keepsSources({ runtime }: Partial<Pick<ToolContext, "runtime">>): boolean {
  return Boolean(runtime?.agent?.provided(KEEPS_SOURCES).length);
}

/** Tells whether a wrapper has changed a result since its tool made it. */
export const contentDigest = ({ content }: ToolMessage): string =>
  createHash("sha256").update(JSON.stringify(content)).digest("base64");

/** A tool's result that also says what was read, if the agent keeps sources. */
export function withSources(context: ToolContext, result: ToolMessage, sources: readonly Reading[]): ToolMessage {
  if (sources.length === 0 || !keepsSources(context)) return result;
  return withFields(result, { artifact: { ...result.artifact, sources, sourcesOf: contentDigest(result) } });
}

const LONGEST_WORD = 60;

/** Part of a long line, widened to whole words so that the end of a cut word cannot pass for a word. */
export function partOfLine(line: string, start: number, end: number): Pick<Reading, "text" | "column"> {
  const before = /\S*$/.exec(line.slice(Math.max(start - LONGEST_WORD, 0), start))?.[0] ?? "";
  const after = /^\S*/.exec(line.slice(end, end + LONGEST_WORD))?.[0] ?? "";
  return { text: (before + line.slice(start, end) + after).toWellFormed(), column: start - before.length };
}
