import { createInterface } from "node:readline";
import { EXIT, UsageError } from "../exit.ts";
import type { AgentFlags } from "../flags.ts";
import { isTerminal, safe, writeLines } from "../terminal/text.ts";
import { loadSettings, type Settings } from "./settings.ts";
import { Trust } from "./trust.ts";

export function wishes({ withheld }: Settings): string[] {
  return withheld.map(({ effect }) => `  - ${safe(effect).replaceAll("\n", "\\n")}`);
}

/** Ctrl-D is a no. Ctrl-C ends the command, which has started nothing yet. */
function confirm(question: string): Promise<boolean> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  prompt.on("SIGINT", () => {
    prompt.close();
    process.exit(EXIT.interrupted);
  });
  return new Promise((resolve) => {
    prompt.on("close", () => {
      process.stderr.write("\n");
      resolve(false);
    });
    prompt.question(question, (answer) => {
      resolve(/^y(es)?$/i.test(answer.normalize("NFKC").trim()));
      prompt.close();
    });
  });
}

/** The settings, once the user has had their say on what the folder asks for. `--yes` never answers this. */
export async function trustedSettings(folder: string, flags: AgentFlags & { json?: boolean }): Promise<Settings> {
  const settings = loadSettings(folder, flags);
  if (settings.withheld.length === 0) return settings;
  writeLines(process.stderr, [`The settings in ${safe(folder)} ask to:`, ...wishes(settings)]);
  const canAsk = process.stdin.isTTY && isTerminal(process.stderr) && !flags.json;
  if (canAsk && (await confirm("Trust this folder to do that? [y/N] "))) {
    new Trust(folder).grant(settings.withheld);
    return loadSettings(folder, flags);
  }
  const how = `To allow it, run "keelson trust${flags.agent ? " --agent FILE" : ""}" in that folder.`;
  if (settings.blocked) throw new UsageError(`This folder is not trusted, so nothing was run. ${how}`);
  writeLines(process.stderr, [`This folder is not trusted, so that is left out. ${how}`]);
  return settings;
}
