import { StringDecoder } from "node:string_decoder";
import { CappedOutput } from "./capped-output.ts";
import type { Launch } from "./process-tree.ts";
import { superviseCommand } from "./run-command.ts";

/** A command that runs on until it exits or is stopped. */
export interface BackgroundCommand {
  /** What it has printed since the last read. Of more than `maxOutputBytes`, the start and the end. */
  read(): string;
  /** Undefined while it runs, and null if it was killed or never started. */
  readonly exitCode: number | null | undefined;
  /** Resolves once it and all that it started are gone. */
  readonly ended: Promise<void>;
  /** Kills it and all that it started. */
  stop(): Promise<void>;
}

export function startCommand(command: string, launch: Launch, maxOutputBytes: number): BackgroundCommand {
  const stopping = new AbortController();
  // A read may come between two bytes of one character.
  const decoder = new StringDecoder();
  let unread = new CappedOutput(maxOutputBytes);
  let exitCode: number | null | undefined;
  const limits = { timeout: Infinity, signal: stopping.signal };
  const ended = superviseCommand(command, launch, limits, (chunk) =>
    unread.add(Buffer.from(decoder.write(chunk))),
  ).then((end) => {
    if (end.note && !stopping.signal.aborted) unread.add(Buffer.from(`\n${end.note}`));
    exitCode = end.exitCode;
  });
  return {
    ended,
    get exitCode() {
      return exitCode;
    },
    read() {
      const text = unread.toString();
      unread = new CappedOutput(maxOutputBytes);
      return text;
    },
    stop() {
      stopping.abort();
      return ended;
    },
  };
}
