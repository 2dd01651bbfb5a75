import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import type { HumanMessage } from "@langchain/core/messages";
import { LocalShellBackend } from "keelson";
import { safe } from "../terminal/text.ts";
import { hideKeys } from "../workspace/hide-keys.ts";
import type { Frontend } from "./frontend.ts";
import { attachment } from "./mentions.ts";
import type { Thread } from "./thread.ts";

const FRAME_MS = 50;
/** The model gets the end of a longer output. */
const MOST_CHARACTERS = 20_000;

/** A progress bar redraws itself after a carriage return. */
const lastDrawn = (line: string): string => stripVTControlCharacters(line).trimEnd().split("\r").at(-1) ?? "";

/** Runs the user's own `!command`, with their environment and no time limit. Returns what the model is to be told. */
export async function runShellLine(
  command: string,
  { settings, workspace }: Thread,
  frontend: Frontend,
): Promise<HumanMessage> {
  const running = await new LocalShellBackend({ rootDir: settings.dir, inheritEnv: true }).start(command);
  let [output, partial] = ["", ""];
  const show = (isLast: boolean): void => {
    const lines = (partial + running.read()).split("\n");
    partial = (lines.pop() ?? "").slice(-MOST_CHARACTERS);
    const whole = [...lines, ...(isLast && partial ? [partial] : [])].map((line) =>
      hideKeys(lastDrawn(line), workspace.keys),
    );
    if (whole.length === 0) return;
    frontend.print(whole.map(safe));
    output = `${output}${whole.join("\n")}\n`.slice(-MOST_CHARACTERS);
  };
  await frontend.stoppable(async (signal) => {
    while (running.exitCode === undefined && !signal.aborted) {
      show(false);
      await sleep(FRAME_MS);
    }
    await running.stop();
  });
  show(true);
  const ending = running.exitCode === null ? "Stopped." : `Exit code ${running.exitCode}.`;
  frontend.note(`${ending} The agent sees this with your next message.`, running.exitCode === 0 ? "dim" : "yellow");
  const cut = output.length === MOST_CHARACTERS ? "[The start is left out.]\n" : "";
  return attachment(
    `The user ran a command:\n$ ${hideKeys(command, workspace.keys)}\n${cut}${output.toWellFormed()}[${ending}]`,
  );
}
