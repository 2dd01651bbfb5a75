// A tool that uses the agent's own backend object.
import assert from "node:assert/strict";
import { createDeepAgent, createTool, StateBackend } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";

const model = scriptedModel([[toolCall("save_chart", { path: "/chart.png" })], "Saved."]);
const drawChart = (): Uint8Array => Uint8Array.of(0x89, 0x50, 0x4e, 0x47);

// #region direct
const backend = new StateBackend();
const saveChart = createTool({
  name: "save_chart",
  description: "Draws the chart and saves it.",
  schema: z.object({ path: z.string() }),
  async run({ path }) {
    const [upload] = await backend.uploadFiles([[path, drawChart()]]);
    return upload?.message ?? "Saved.";
  },
});
const { files } = await createDeepAgent({ model, backend, tools: [saveChart] }).invoke({ messages: "Draw it." });
// #endregion

assert.equal(files["/chart.png"]?.content, "iVBORw==");
