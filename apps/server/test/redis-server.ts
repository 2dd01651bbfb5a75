import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../../../packages/common/test/free-port.ts";

/** Starts a real Redis on loopback. With `persistent`, it has stored every write that it has confirmed. */
export async function startRedis({ persistent = true } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "keelson-redis-"));
  const port = await freePort();
  const storage = persistent ? ["--appendonly", "yes", "--appendfsync", "always"] : [];
  const start = async () => {
    const child = spawn("redis-server", [
      "--bind",
      "127.0.0.1",
      "--port",
      String(port),
      "--dir",
      folder,
      "--save",
      "",
      ...storage,
    ]);
    let output = "";
    await new Promise((resolve, reject) => {
      child.on("error", reject).on("exit", () => reject(new Error(`Redis did not start: ${output}`)));
      child.stdout.on("data", (text) => {
        output += text;
        if (output.includes("Ready to accept")) resolve(undefined);
      });
    });
    return child;
  };
  let running = await start();
  const kill = async () => {
    if (running.kill("SIGKILL")) await once(running, "exit");
  };
  return {
    url: `redis://127.0.0.1:${port}`,
    kill,
    /** Kills it as a crash would, and starts it again on the same port. */
    async restart(downMs = 1_000) {
      await kill();
      await sleep(downMs);
      running = await start();
    },
    async stop() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
