import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const preload = (path: string) => ["--import", new URL(path, import.meta.url).href];

/** Node's arguments and environment for running the command from source, in any folder, with only its test's servers in reach. */
export const FROM_SOURCE = {
  args: [...preload("../../../node_modules/tsx/dist/loader.mjs"), ...preload("./own-servers.ts"), at("../src/main.ts")],
  env: { TSX_TSCONFIG_PATH: at("../../../tsconfig.json") },
};

/** The real command on a pseudo-terminal, with a terminal emulator to say what a person would see. */
export function openTerminal(args: string[], { cols = 80, rows = 30, env = {}, cwd = process.cwd() } = {}) {
  const screen = new xterm.Terminal({ cols, rows, scrollback: 5000, allowProposedApi: true });
  const { NO_COLOR: _, EDITOR: __, VISUAL: ___, ...inherited } = process.env;
  const child = spawn(process.execPath, [...FROM_SOURCE.args, ...args], {
    name: "xterm-256color",
    cols,
    rows,
    cwd,
    env: { ...inherited, ...FROM_SOURCE.env, ...env },
  });
  let raw = "";
  let running = true;
  child.onData((data) => {
    raw += data;
    screen.write(data);
  });
  const exited = new Promise<number>((resolve) =>
    child.onExit(({ exitCode }) => {
      running = false;
      screen.write("", () => resolve(exitCode));
    }),
  );
  const lines = () =>
    Array.from({ length: screen.buffer.active.length }, (_, row) => screen.buffer.active.getLine(row) ?? []).flat();
  const text = () =>
    lines()
      .map((line) => line.translateToString(true))
      .join("\n")
      .trimEnd();

  return {
    screen,
    exited,
    text,
    lines,
    raw: () => raw,
    type: (keys: string) => child.write(keys),
    kill: (signal = "SIGKILL") => running && child.kill(signal),
    resize(columns: number) {
      screen.resize(columns, rows);
      child.resize(columns, rows);
    },
    async sees(wanted: string | RegExp) {
      const shown = () => (typeof wanted === "string" ? text().includes(wanted) : wanted.test(text()));
      for (const deadline = Date.now() + 60_000; running && !shown() && Date.now() < deadline; ) await sleep(25);
      if (!running) await exited;
      if (!shown()) throw new Error(`The terminal never showed ${wanted}. It shows:\n${text()}`);
    },
  };
}
