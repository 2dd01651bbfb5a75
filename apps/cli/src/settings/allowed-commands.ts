import { readFileSync } from "node:fs";
import { join } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import writeFileAtomic from "write-file-atomic";
import { covers, rulesToOffer } from "./command-rules.ts";
import { readConfig } from "./config-file.ts";
import { decode, readSettingsFile } from "./read-text.ts";
import { type Privilege, Trust } from "./trust.ts";

/** The tools whose `command` the rules are about. */
export const COMMAND_TOOLS: readonly string[] = ["execute", "start_command"];

interface Call {
  name: string;
  args: Record<string, unknown>;
}

export function privilegeOf(rule: string): Privilege {
  return { effect: `run this command without asking: ${rule}`, setting: undefined };
}

/** The rules in a folder's `shell.allow` that the user has trusted. */
export class AllowedCommands {
  readonly #folder: string;
  readonly #rules: string[];

  constructor(folder: string, rules: string[]) {
    this.#folder = folder;
    this.#rules = rules;
  }

  covers({ name, args }: Call): boolean {
    return COMMAND_TOOLS.includes(name) && covers(this.#rules, args.command);
  }

  offerFor({ name, args }: Call): string[] {
    return COMMAND_TOOLS.includes(name) ? rulesToOffer(this.#rules, args.command) : [];
  }

  /** Adds a rule to keelson.config.json, whose comments stay, and trusts the folder with that rule alone. */
  add(rule: string): void {
    const path = join(this.#folder, "keelson.config.json");
    if (!readConfig(path).shell?.allow?.includes(rule)) {
      // Read again, for the line endings that the file really has.
      const text = readSettingsFile(path)?.trim() ? decode(readFileSync(path)) : "{}\n";
      const options = { isArrayInsertion: true, formattingOptions: { insertSpaces: !/^\t/m.test(text), tabSize: 2 } };
      writeFileAtomic.sync(path, applyEdits(text, modify(text, ["shell", "allow", -1], rule, options)));
    }
    new Trust(this.#folder).grant([privilegeOf(rule)]);
    this.#rules.push(rule);
  }
}
