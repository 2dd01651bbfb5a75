import { type Command, Option } from "commander";
import { repeatable, whole, withAgent, withDatabase } from "./options.ts";

/** Adds `serve`, `studio` and `worker`. */
export function addServerCommands(program: Command): void {
  const load = () => import("../commands/serve.ts");
  const withRuns = (command: Command): Command =>
    withDatabase(withAgent(command))
      .addOption(
        new Option("--postgres <url>", "keep threads in PostgreSQL").env("KEELSON_POSTGRES_URL").conflicts("db"),
      )
      .addOption(
        new Option("--redis <url>", "keep the queue and events in Redis, for workers").env("KEELSON_REDIS_URL"),
      )
      .option("--name <name>", "the queue's name, where deployments share a database")
      .option(
        "--concurrency <n>",
        "runs at once (default: 256; a server with --redis leaves them to workers)",
        whole(0),
      )
      .option("--drain <seconds>", "how long runs may finish at shutdown (default: 25)", whole(0, 86_400));
  const withAddress = (command: Command): Command =>
    withRuns(command)
      .option("-p, --port <port>", "the port; 0 takes a free one (default: 2024)", whole(0, 65_535))
      .option("--host <address>", "the address to bind; beyond loopback it needs KEELSON_API_KEY")
      .option("--allow-host <name>", "also answer to this host name (repeatable)", repeatable)
      .option("--allow-origin <origin>", "let pages of this origin call it (repeatable)", repeatable);

  withAddress(program.command("serve"))
    .description("serve the agent over HTTP, to LangGraph and AG-UI clients")
    .action(async (flags) => (await load()).serve(flags));
  withAddress(program.command("studio"))
    .description("serve the agent, and open it in a browser")
    .option("--no-open", "only print the address")
    .action(async (flags) => (await load()).studio(flags));
  withRuns(program.command("worker"))
    .description("work on the runs that servers queue in Redis")
    .action(async (flags) => (await load()).worker(flags));
}
