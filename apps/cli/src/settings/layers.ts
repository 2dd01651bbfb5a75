import { join } from "node:path";
import { langchainProviders, type Provider, providers } from "keelson/models";
import { UsageError } from "../exit.ts";
import type { AgentFlags } from "../flags.ts";
import { readConfig } from "./config-file.ts";
import { readEnvFile } from "./env-file.ts";
import type { Config } from "./schema.ts";

/** Where several keys are set, the first provider here is taken. */
export const PROVIDERS: Readonly<Record<string, Provider>> = { ...providers, ...langchainProviders };
export const KEY_VARIABLES: readonly string[] = [
  ...Object.values(PROVIDERS).flatMap(({ keyVariable }) => keyVariable ?? []),
  "GEMINI_API_KEY",
  "TAVILY_API_KEY",
  "KEELSON_API_KEY",
];
const SHELL_ONLY = ["KEELSON_DB", "KEELSON_HOME"];
const VARIABLES = [
  ...KEY_VARIABLES,
  ...SHELL_ONLY,
  ...["KEELSON_MODEL", "KEELSON_BASE_URL", "KEELSON_DIR", "OPENAI_API_BASE", "TAVILY_BASE_URL"],
  ...Object.values(PROVIDERS).map(({ baseURLVariable }) => baseURLVariable),
];

/** A value, and where it was set. */
export interface Setting {
  value: string;
  /** For messages, such as `KEELSON_MODEL in .env`. */
  origin: string;
  /** The folder's file that set it. The user's own flags and environment have none. */
  file?: string;
}

const NAMES = {
  model: { flag: "model", option: "--model", variable: "KEELSON_MODEL" },
  baseURL: { flag: "baseUrl", option: "--base-url", variable: "KEELSON_BASE_URL" },
  dir: { flag: "dir", option: "--dir", variable: "KEELSON_DIR" },
} as const;

/** Flags over the environment over .env over keelson.config.json. */
export class Layers {
  readonly config: Config;
  readonly envFile: Record<string, string>;
  readonly #flags: AgentFlags;

  constructor(folder: string, flags: AgentFlags) {
    this.#flags = flags;
    this.config = readConfig(join(folder, "keelson.config.json"));
    this.envFile = readEnvFile(join(folder, ".env"), VARIABLES);
    const misplaced = SHELL_ONLY.find((name) => this.envFile[name]);
    if (misplaced) {
      throw new UsageError(`${join(folder, ".env")}: a folder cannot set ${misplaced}. Set it in your shell instead.`);
    }
  }

  variable(name: string | undefined): Setting | undefined {
    if (name === undefined) return undefined;
    const [shell, file] = [process.env[name], this.envFile[name]];
    if (shell?.trim()) return { value: shell, origin: name };
    return file?.trim() ? { value: file, origin: `${name} in .env`, file: ".env" } : undefined;
  }

  setting(key: keyof typeof NAMES): Setting | undefined {
    const { flag, option, variable } = NAMES[key];
    const [given, written, file] = [this.#flags[flag], this.config[key], "keelson.config.json"];
    if (given !== undefined) return { value: given, origin: option };
    return this.variable(variable) ?? (written ? { value: written, origin: `"${key}" in ${file}`, file } : undefined);
  }
}
