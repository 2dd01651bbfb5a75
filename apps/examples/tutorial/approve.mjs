// #region all
import { Command } from "@langchain/langgraph";
import { agent, run, thread } from "./run.mjs";

const waiting = await agent.pendingApprovals(thread);
for (const { name, args } of waiting) console.log("Approving", name, args.file_path);
await run(new Command({ resume: { decisions: waiting.map(() => ({ type: "approve" })) } }));
// #endregion
