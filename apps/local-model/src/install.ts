import { execFileSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { CACHE_FOLDER } from "./cache-folder.ts";

const NOT_INSTALLED =
  "llama-server is not on the path. Install it with `brew install llama.cpp` or `winget install llama.cpp`, or install micromamba or conda.";

/** The llama-server on the path, else conda-forge's, which is installed into the cache folder once. */
export function findServer(): string {
  const onPath = which.sync("llama-server", { nothrow: true });
  if (onPath) return onPath;

  const prefix = join(CACHE_FOLDER, "llama.cpp");
  const finished = join(prefix, ".installed");
  if (!existsSync(finished)) {
    const conda = which.sync("micromamba", { nothrow: true }) ?? which.sync("conda", { nothrow: true });
    if (!conda) throw new Error(NOT_INSTALLED);
    console.error(`Installing llama.cpp from conda-forge into ${prefix} (about 1 GB).`);
    rmSync(prefix, { recursive: true, force: true });
    // Elsewhere than on macOS, conda would pick a build that brings CUDA with it.
    const build = process.platform === "darwin" ? "llama.cpp" : "llama.cpp=*=cpu*";
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge", build];
    execFileSync(conda, args, { stdio: ["ignore", "ignore", "inherit"] });
    writeFileSync(finished, "");
  }
  return which.sync("llama-server", { path: join(prefix, process.platform === "win32" ? "Library" : "", "bin") });
}
