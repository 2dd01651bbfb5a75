// #region all
import { agent, thread } from "./run.mjs";

const { bookmarks, usage } = (await agent.getState(thread)).values;
console.log(bookmarks, usage.toolCalls);
// #endregion
