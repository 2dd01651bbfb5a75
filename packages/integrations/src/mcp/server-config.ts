import { checkOptions, isRecord } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { z } from "zod/v4";

/**
 * One entry of `mcpServers`: a `command` to start, or the `url` of a server that is running. `${NAME}` in a value is not
 * expanded, and other clients' `description`, `autoApprove` and `alwaysAllow` are ignored.
 */
export interface McpServerConfig {
  /** `stdio`, `http`, `streamable-http` or `sse`. Only `sse`, the older transport, needs saying. */
  type?: string;
  /** A program to start, with your rights and no sandbox. */
  command?: string;
  /** The arguments of `command`. */
  args?: readonly string[];
  /** The program gets these and a few basics such as `PATH`, never the rest of this process's environment. */
  env?: Record<string, string | number | boolean>;
  /** The folder that the program starts in. Default: this process's. */
  cwd?: string;
  /** A running server, over streamable HTTP unless `type` is `sse`. */
  url?: string;
  /** Sent with every request to `url`. */
  headers?: Record<string, string>;
  /** Leaves the server out. */
  disabled?: boolean;
}

export type Transport =
  | { transport: "stdio"; command: string; args: string[]; env: Record<string, string>; cwd: string | undefined }
  | { transport: "http" | "sse"; url: string; headers: Record<string, string> };

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String)).default({});
const kind = z
  .string()
  .transform((type) => type.toLowerCase().replace(/^streamable[-_]?/, ""))
  .pipe(z.enum(["stdio", "http", "sse"]));
const entry = z.object({
  type: kind.optional(),
  transport: kind.optional(),
  command: z.string().trim().min(1).optional(),
  args: z.array(z.union([z.string(), z.number()]).transform(String)).default([]),
  env: values,
  cwd: z.string().optional(),
  url: z.url({ protocol: /^https?$/, error: "must start with http:// or https://" }).optional(),
  headers: values,
  disabled: z.boolean().optional(),
});
// Other programs write these into the same files. None of them restricts a server, so ignoring them is safe.
const IGNORED = ["description", "autoApprove", "alwaysAllow"];

/** How to reach a server, or undefined if it is disabled. */
export function transportOf(name: string, config: McpServerConfig): Transport | undefined {
  const owner = `The MCP server "${name}"`;
  const invalid = (problem: string): Error => new KeelsonError("INVALID_OPTION", `${owner} ${problem}.`);
  if (!isRecord(config)) throw invalid('must be an object with "command" or "url"');
  if (config.disabled === true) return undefined;
  checkOptions(owner, config, [...Object.keys(entry.shape), ...IGNORED]);
  const { data, error } = entry.safeParse(config);
  if (!data) throw invalid(`has a wrong "${error.issues[0]?.path.join(".")}": ${error.issues[0]?.message}`);

  const { command, args, env, cwd, url, headers, transport, type = transport ?? (command ? "stdio" : "http") } = data;
  if (command && url) throw invalid('has both "command" and "url". Keep one');
  if (type === "stdio" && command) return { transport: type, command, args, env, cwd };
  if (type !== "stdio" && url) return { transport: type, url, headers };
  throw invalid(command || url ? `has the type "${type}", which does not fit it` : 'needs either "command" or "url"');
}

/** The settings that may hold a key. */
export function secretsOf(transport: Transport): string[] {
  if (transport.transport === "stdio") return Object.values(transport.env);
  const { href, searchParams } = new URL(transport.url);
  const headers = Object.values(transport.headers).flatMap((value) => value.split(" "));
  return [transport.url, href, ...searchParams.values(), ...headers];
}
