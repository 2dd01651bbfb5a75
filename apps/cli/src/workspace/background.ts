import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { createTool, type LocalShellBackend, type ToolContext, toolError } from "keelson";
import * as z from "zod/v4";

export interface Job {
  id: string;
  threadId: string | undefined;
  command: string;
  process: Awaited<ReturnType<LocalShellBackend["start"]>>;
}

const MOST_RUNNING = 8;
const MOST_ENDED = 100;
const POLL_MS = 50;
/** Output that has paused for this long is taken to be all that there is for now. */
const QUIET_MS = 500;

/** Processes belong to this program and not to an agent, so they outlive a change of model. */
const jobs = new Set<Job>();

const isRunning = ({ process }: Job): boolean => process.exitCode === undefined;

export function jobsOf(threadId: string | undefined): Job[] {
  return [...jobs].filter((job) => job.threadId === threadId);
}

export function statusOf({ process: { exitCode } }: Job): string {
  if (exitCode === undefined) return "running";
  return exitCode === null ? "stopped" : `ended with exit code ${exitCode}`;
}

/** Ends a thread's background commands, or those of all threads. Resolves to how many were running. */
export async function endJobs(threadId?: string): Promise<number> {
  const ending = threadId === undefined ? [...jobs] : jobsOf(threadId);
  const { length } = ending.filter(isRunning);
  for (const job of ending) jobs.delete(job);
  await Promise.all(ending.map(({ process }) => process.stop()));
  return length;
}

/** What a job prints until it ends, goes quiet after printing, or the time is up. */
async function report(job: Job, seconds: number, signal: AbortSignal | undefined): Promise<string> {
  const deadline = Date.now() + seconds * 1_000;
  let output = "";
  for (let until = deadline; isRunning(job) && Date.now() < until && output.length < 100_000; ) {
    const more = job.process.read();
    if (more) until = Math.min(deadline, Date.now() + QUIET_MS);
    output += more;
    await sleep(POLL_MS, undefined, { signal });
  }
  output += job.process.read();
  return `${output.trimEnd() || "(no new output)"}\n[Command ${job.id}: ${statusOf(job)}.]`;
}

function find(id: string, { runtime }: ToolContext): Job {
  const own = jobsOf(runtime.configurable.thread_id);
  const job = own.find((each) => each.id === id);
  if (job) return job;
  const known = own.map((each) => `${each.id} (${each.command})`).join(", ");
  throw new Error(
    `There is no command ${id}. ${known ? `There are: ${known}.` : "Commands end when the conversation is closed, so start it again."}`,
  );
}

/** Tools that start a command in the background, read its output and stop it. */
export function backgroundTools(shell: LocalShellBackend, sandboxed = false): StructuredToolInterface[] {
  const id = z.string().describe("From start_command");
  const isolation = sandboxed ? " Each command has a network of its own, so no other can reach its ports." : "";
  return [
    createTool({
      name: "start_command",
      description: `Start a shell command that keeps running, such as a dev server, and get its id and first output.${isolation}`,
      schema: z.object({ command: z.string().min(1) }),
      resource: "/",
      async run({ command }, { runtime, toolCall, signal }) {
        const threadId = runtime.configurable.thread_id;
        if (jobsOf(threadId).filter(isRunning).length >= MOST_RUNNING)
          return toolError(toolCall, `${MOST_RUNNING} commands are running already. Stop one first.`, "refused");
        for (const old of [...jobs].filter((job) => !isRunning(job)).slice(0, -MOST_ENDED)) jobs.delete(old);
        const job = { id: randomUUID().slice(0, 6), threadId, command, process: await shell.start(command) };
        jobs.add(job);
        const text = await report(job, 3, signal);
        return isRunning(job) || job.process.exitCode === 0 ? text : toolError(toolCall, text);
      },
    }),
    createTool({
      name: "read_command",
      description: "Get the new output of a started command.",
      schema: z.object({ id, wait: z.number().min(0).max(120).optional().describe("Seconds to wait for output") }),
      readOnly: true,
      run: ({ id, wait = 0 }, context) => report(find(id, context), wait, context.signal),
    }),
    createTool({
      name: "stop_command",
      description: "Stop a started command.",
      schema: z.object({ id }),
      resource: "/",
      idempotent: true,
      async run({ id }, context) {
        const job = find(id, context);
        await job.process.stop();
        return report(job, 0, undefined);
      },
    }),
  ];
}
