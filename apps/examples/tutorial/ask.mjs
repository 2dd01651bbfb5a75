// #region all
import { run } from "./run.mjs";

const [message] = process.argv.slice(2);
await run(message ? { messages: message } : null);
// #endregion
