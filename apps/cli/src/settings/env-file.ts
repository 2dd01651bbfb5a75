import { parse } from "dotenv";
import { UsageError } from "../exit.ts";
import { nearest } from "./nearest.ts";
import { readSettingsFile } from "./read-text.ts";

/**
 * Reads .env. The file is shared with other programs, so only lines about `ours` are checked, and those names may
 * be in any letter case, as on Windows. Messages never quote a value, which may be a key.
 */
export function readEnvFile(path: string, ours: readonly string[]): Record<string, string> {
  const text = readSettingsFile(path) ?? "";
  const entries = Object.entries(parse(text));
  const values = Object.fromEntries(
    entries.map(([name, value]) => [ours.includes(name.toUpperCase()) ? name.toUpperCase() : name, value]),
  );
  for (const [index, line] of text.split("\n").entries()) {
    const name = /^\s*(?:export\s+|setx?\s+"?|\$env:)?(\w+)/i.exec(line)?.[1]?.toUpperCase();
    if (name === undefined) continue;
    const refuse = (problem: string): never => {
      throw new UsageError(`${path}, line ${index + 1}: ${problem}`);
    };
    if (ours.includes(name)) {
      const value = values[name] ?? refuse(`this line does not set ${name}. Write it as ${name}=value.`);
      if (/^["'`“”‘’]|["'`“”‘’]$/.test(value)) refuse(`${name} has curly or unmatched quotes. Remove them.`);
    } else if (name.startsWith("KEELSON_")) {
      const meant = nearest(name, ours);
      if (meant) refuse(`${name} is not a setting. Rename it to ${meant}.`);
    }
  }
  return values;
}
