// #region all
import { run, show } from "./run.mjs";

await run({ messages: process.argv[2] }, (event) => {
  show(event);
  if (event.type === "tool_start" && event.name === "read_file") process.kill(process.pid, "SIGKILL");
});
// #endregion
