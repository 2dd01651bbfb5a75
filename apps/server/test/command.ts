import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { until } from "./kit.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
export const LEDGER_AGENT = here("ledger-agent.ts");

/** Starts the command from source in a folder, with none of the developer's own settings. */
export function startCommand(folder: string, args: string[], env: Record<string, string> = {}) {
  const child = spawn(
    process.execPath,
    ["--import", here("../../../node_modules/tsx/dist/loader.mjs"), here("../../cli/src/main.ts"), ...args],
    {
      cwd: folder,
      env: {
        PATH: process.env.PATH,
        TSX_TSCONFIG_PATH: here("../../../tsconfig.json"),
        KEELSON_HOME: join(folder, "home"),
        ...env,
      },
    },
  );
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].on("data", (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, "close").then(([code]) => code);
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await stop("SIGKILL")));
  /** Resolves to the address, if it has one. */
  const ready = async () => {
    await until(() => {
      if (child.exitCode !== null) throw new Error(`The command has ended: ${output.stderr}`);
      return /^(Serving|Working)/m.test(output.stdout);
    }, 120_000);
    return /http:\S+/.exec(output.stdout)?.[0] as string;
  };
  const logs = () => output.stderr.split("\n").flatMap((line) => (line.endsWith("}") ? [JSON.parse(line)] : []));
  return { pid: child.pid as number, output, exited, stop, ready, logs };
}
