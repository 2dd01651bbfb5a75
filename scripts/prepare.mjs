// Builds the package after an install. npm knows nothing of the workspace, so it is handed to pnpm,
// whose own install comes back here.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// npm reads the standard output of `npm pack --json`.
const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });
const install = "pnpm install --frozen-lockfile --config.confirmModulesPurge=false";

if (existsSync("node_modules/.pnpm")) run("npm run build");
// npm sets this in its copy of a git URL, which is only packed: compiling SQLite there would waste minutes.
else if ("_PACOTE_NO_PREPARE_" in process.env) run(`${install} --ignore-scripts && npm run build`);
else run(install);
