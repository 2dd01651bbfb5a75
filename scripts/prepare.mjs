// Builds the package after an install. npm, which installs a git URL, knows nothing of the workspace,
// so it is handed to pnpm, whose own install comes back here.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const command = existsSync("node_modules/.pnpm")
  ? "npm run build"
  : "pnpm install --frozen-lockfile --config.confirmModulesPurge=false";

// npm reads the standard output of `npm pack --json`.
execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });
