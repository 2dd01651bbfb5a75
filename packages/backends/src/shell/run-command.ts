import { once } from "node:events";
import { sleep } from "@keelson/common";
import type { Execution } from "../protocol.ts";
import { CappedOutput } from "./capped-output.ts";
import { type Launch, startTree } from "./process-tree.ts";

/** Linux takes at most 128 KiB in one argument. */
const MAX_COMMAND_BYTES = 128_000;
/** How long to wait for the last output, should a process that could not be ended hold the pipe. */
const DRAIN_MS = 1_000;

export interface CommandLimits {
  /** In seconds. */
  timeout: number;
  maxOutputBytes: number;
  signal: AbortSignal | undefined;
}

function flawIn(command: string): string | undefined {
  if (command.includes("\0")) return "A command may not hold a NUL character.";
  if (Buffer.byteLength(command) <= MAX_COMMAND_BYTES) return undefined;
  return `A command may have at most ${MAX_COMMAND_BYTES} bytes. Write it to a file, and run that.`;
}

/** Runs a command to its end, its timeout or an abort. In each case its processes are gone before this resolves. */
export async function superviseCommand(
  command: string,
  launch: Launch,
  { timeout, signal }: Omit<CommandLimits, "maxOutputBytes">,
  onOutput: (chunk: Buffer) => void,
): Promise<{ exitCode: number | null; note: string }> {
  const flaw = flawIn(command);
  if (flaw) return { exitCode: null, note: flaw };

  const { child, end } = startTree(command, launch);
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", onOutput);
  const closed = new Promise((resolve) => child.once("close", resolve));
  const timers = new AbortController();
  const after = (ms: number): Promise<void> => sleep(ms, timers.signal);

  let [exitCode, note]: [number | null, string] = [null, ""];
  try {
    const exit = await Promise.race([once(child, "exit", { signal }), after(timeout * 1_000)]);
    if (!exit) note = `Stopped at the time limit of ${timeout} s.`;
    else if (exit[1]) note = `Ended by ${exit[1]}.`;
    else exitCode = exit[0];
  } catch (error) {
    note = `The shell could not start (${(error as NodeJS.ErrnoException).code}).`;
  }
  await end();
  await Promise.race([closed, after(DRAIN_MS)]);
  timers.abort();
  for (const stream of child.stdio ?? []) stream?.destroy();
  return { exitCode, note };
}

export async function runCommand(command: string, launch: Launch, limits: CommandLimits): Promise<Execution> {
  limits.signal?.throwIfAborted();
  const output = new CappedOutput(limits.maxOutputBytes);
  const { exitCode, note } = await superviseCommand(command, launch, limits, (chunk) => output.add(chunk));
  limits.signal?.throwIfAborted();
  const text = output.toString();
  return { output: note ? `${text.trimEnd()}\n${note}`.trimStart() : text, exitCode, truncated: output.truncated };
}
