// The flags, parsers and endings that several commands share.
import { type Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { EXIT, type Outcome, UsageError } from "../exit.ts";

export function whole(least: number, most = 1_000_000): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function amount(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0, such as 2.50.");
}

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const ENDED = "keelson.ended";

/** Commander passes on nothing that an action returns, so the code leaves as its own exits do. */
export async function exitWith(outcome: Promise<Outcome>): Promise<never> {
  throw new CommanderError(EXIT[await outcome], ENDED, "");
}

/** A command that has a default action would take a misspelt subcommand for an argument. */
export async function refuseWord(word: string | undefined, parent: Command, advice: string): Promise<void> {
  if (word === undefined) return;
  const names = parent.commands.map((command) => command.name());
  const meant = (await import("../settings/nearest.ts")).nearest(word, names);
  throw new UsageError(`There is no command "${word}". ${meant ? `Did you mean "${meant}"? ` : ""}${advice}`);
}

export const withDatabase = (command: Command): Command =>
  command.option("--db <file>", "the file of threads (default: ~/.keelson/threads.db)");

export const withModel = (command: Command): Command =>
  command
    .option("-m, --model <spec>", "provider:model, or offline")
    .option("--base-url <url>", "the address of the model's API");

export const withAgent = (command: Command): Command =>
  withModel(command)
    .option("-d, --dir <dir>", "the folder to work in (default: this one)")
    .option("--plan", "work by plans whose steps run in parallel")
    .option("--agent <file>", "run the agent that this module exports");

export const withRun = (command: Command): Command =>
  withDatabase(withAgent(command)).option("-y, --yes", "approve every call without asking");

export const withThread = (command: Command): Command =>
  withRun(command)
    .option("-t, --thread <id>", "go on with this thread, or start it")
    .addOption(new Option("-c, --continue", "go on with this folder's latest thread").conflicts("thread"));
