// Test files share a process, because importing LangChain again would take longer than most of them run.
// Each file still gets its own copy of our modules, and leaves the process as it found it.
import { Socket } from "node:net";
import { afterAll, vi } from "vitest";

const folder = process.cwd();
const variables = { ...process.env };
// The command's tests replace this, to keep it from any server but theirs.
const { connect } = Socket.prototype;

vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  Socket.prototype.connect = connect;
  process.chdir(folder);
  for (const name of Object.keys(process.env)) if (!(name in variables)) delete process.env[name];
  Object.assign(process.env, variables);
});
