import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { type } from "node:os";
import { basename } from "node:path";
import { checkCount, checkOptions, isRecord } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { FILESYSTEM_OPTIONS, FilesystemBackend, type FilesystemBackendOptions } from "../disk/filesystem-backend.ts";
import type { Execution } from "../protocol.ts";
import { type BackgroundCommand, startCommand } from "./background-command.ts";
import { type Launch, shellPath } from "./process-tree.ts";
import { runCommand } from "./run-command.ts";
import { type SandboxOptions, sandboxFor } from "./sandbox.ts";

/** The options of `LocalShellBackend`. */
export interface LocalShellBackendOptions extends FilesystemBackendOptions {
  /** The seconds that one command may take. Default 120. The model then gets the output so far. */
  timeout?: number;
  /** Of longer output, the start and the end are kept, and the command runs on. Default 100,000. */
  maxOutputBytes?: number;
  /** Variables to set for commands. */
  env?: Record<string, string>;
  /**
   * Gives commands all of this process's variables, keys included. Default false: only `PATH`, `HOME`, `USER`, the
   * locale, the time zone and the temporary folder pass.
   */
  inheritEnv?: boolean;
  /** Runs commands under bubblewrap, with no network and only `rootDir` writable. Default false. */
  sandbox?: boolean | SandboxOptions;
  /** Text by path, written by `create` or `initialize`. */
  initialFiles?: Record<string, string>;
}

const MAX_OUTPUT_BYTES = 100_000;
const SHELL_OPTIONS = ["timeout", "maxOutputBytes", "env", "inheritEnv", "sandbox", "initialFiles"];
/** The variables that commands get. They are listed by what is allowed, because no list could name every key. */
const HARMLESS = /^(PATH|HOME|USER|LANG|LC_(ALL|CTYPE)|TZ|TMPDIR|TE?MP|PATHEXT|SYSTEMROOT|COMSPEC|USERPROFILE)$/i;

function environmentFor({ env, inheritEnv, sandbox }: LocalShellBackendOptions): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => inheritEnv || HARMLESS.test(name));
  return { ...Object.fromEntries(inherited), ...(sandbox && { HOME: "/tmp", TMPDIR: "/tmp" }), ...env };
}

function checkShellOptions(options: LocalShellBackendOptions): void {
  checkOptions("LocalShellBackend", options, [...FILESYSTEM_OPTIONS, ...SHELL_OPTIONS]);
  checkCount("maxOutputBytes", options.maxOutputBytes, 1);
  const { timeout = 1, env = {}, inheritEnv = false, sandbox = false } = options;
  // A string such as "false" from a settings file must not pass for true, nor "" for false.
  const problem =
    (!(typeof timeout === "number" && timeout > 0) && "timeout must be a number of seconds above 0.") ||
    (!isRecord(env) && "env must be an object of names and values.") ||
    (typeof inheritEnv !== "boolean" && "inheritEnv must be true or false.") ||
    (typeof sandbox !== "boolean" && !isRecord(sandbox) && "sandbox must be true, false or { readable }.");
  if (problem) throw new KeelsonError("INVALID_OPTION", problem);
}

/**
 * A folder on disk, and a shell that starts in it. Without `sandbox` the shell is not confined:
 * a command can do all that your user account can.
 */
export class LocalShellBackend extends FilesystemBackend {
  /** Tells one shell from another, as the sandbox protocol asks. */
  readonly id: string = `local-${randomUUID()}`;
  /** The system and the shell, as the model is told them. */
  readonly os: string;
  private readonly options: LocalShellBackendOptions;
  private readonly wrapper: Launch["wrapper"];
  private readonly started = new Set<BackgroundCommand>();

  constructor(options: LocalShellBackendOptions = {}) {
    checkShellOptions(options);
    const { rootDir, virtualMode, maxFileSizeMb, encoding, exclude, sandbox } = options;
    if (sandbox && virtualMode === false) {
      const text = "With virtualMode: false the file tools would reach past the sandbox. Remove one of the two.";
      throw new KeelsonError("INVALID_OPTION", text);
    }
    super({ rootDir, virtualMode, maxFileSizeMb, encoding, exclude });
    this.options = options;
    this.wrapper = sandbox ? sandboxFor(this.root.folder, sandbox === true ? {} : sandbox) : [];
    const system = type().replace("Darwin", "macOS").replace("_NT", "");
    this.os = `${system} with ${basename(shellPath())}${sandbox ? ", in a sandbox with no network" : ""}`;
  }

  /** A backend whose folder and `initialFiles` exist. */
  static async create(options: LocalShellBackendOptions = {}): Promise<LocalShellBackend> {
    const backend = new LocalShellBackend(options);
    await backend.initialize();
    return backend;
  }

  /** Makes the folder, and writes `initialFiles`. */
  async initialize(): Promise<void> {
    await mkdir(this.root.folder, { recursive: true });
    for (const [path, content] of Object.entries(this.options.initialFiles ?? {})) {
      const { error } = await this.write(path, content);
      if (error) throw new KeelsonError("INVALID_OPTION", `initialFiles: ${error}`);
    }
  }

  /** Stops the commands that `start` began. */
  async close(): Promise<void> {
    await Promise.all([...this.started].map((command) => command.stop()));
  }

  private async launch(): Promise<Launch> {
    await mkdir(this.root.folder, { recursive: true });
    return { cwd: this.root.folder, env: environmentFor(this.options), wrapper: this.wrapper };
  }

  /** Runs a command in `rootDir`, and waits for it to end or to reach its `timeout`. */
  async execute(command: string): Promise<Execution> {
    const { timeout = 120, maxOutputBytes = MAX_OUTPUT_BYTES } = this.options;
    return runCommand(command, await this.launch(), { timeout, maxOutputBytes, signal: this.signal });
  }

  /** Starts a command that has no time limit, such as a dev server. It ends at `close`, or with this process. */
  async start(command: string): Promise<BackgroundCommand> {
    const running = startCommand(command, await this.launch(), this.options.maxOutputBytes ?? MAX_OUTPUT_BYTES);
    this.started.add(running);
    running.ended.then(() => this.started.delete(running));
    return running;
  }
}
