import type { Command } from "commander";
import { exitWith, whole, withAgent, withModel } from "./options.ts";

/** Adds `doctor`, `trust` and `mcp`. */
export function addSetupCommands(program: Command): void {
  withModel(program.command("doctor"))
    .description("check the key, base URL, model and tool calling")
    .action(async (flags) => exitWith((await import("../commands/doctor.ts")).doctor(flags)));
  withAgent(program.command("trust"))
    .description("allow what this folder's settings ask for")
    .option("--revoke", "take it all back")
    .action(async (flags) => (await import("../commands/trust.ts")).trust(flags));
  const mcp = program.command("mcp").description("sign in to or out of an MCP server");
  mcp
    .command("login <name>")
    .description("sign in, in a browser, to a server that keelson.config.json names")
    .option("--no-open", "only print the address")
    .option("--client-id <id>", "an OAuth client that you registered, if the server does not register one itself")
    .option("--scope <scope>", "the OAuth scopes to ask for (default: those that the server names)")
    .option("--port <port>", "the port that the browser comes back to (default: a free one)", whole(0, 65_535))
    .action(async (name, flags) => (await import("../commands/mcp.ts")).login(name, flags));
  mcp
    .command("logout <name>")
    .description("delete a server's tokens")
    .action(async (name) => (await import("../commands/mcp.ts")).logout(name));
}
