import { planMiddleware } from "keelson";
import { toolCall } from "keelson/testing";
import { setUp, spyTool, stockSaver } from "../../../../engine/test/kit.ts";

export const step = (id, tool, q = id, depends_on = [], more = {}) => ({
  id,
  description: id,
  tool,
  args: { q },
  depends_on,
  ...more,
});
export const plan = (...steps) => [toolCall("submit_plan", { steps })];
export const planner = (script, tools, options = {}, more = {}, modelOptions = {}) =>
  setUp(
    script,
    {
      tools,
      checkpointer: stockSaver(),
      ...more,
      middleware: [planMiddleware({ retryDelayMs: 0, ...options }), ...(more.middleware ?? [])],
    },
    modelOptions,
  );
export const statuses = ({ plan: { steps } }) => steps.map(({ id, status }) => `${id}:${status}`).join(" ");
export const failing = (name = "bad") => spyTool(name, () => Promise.reject(new Error("sold out")));
export const never = () => new Promise(() => {});
export const approve = { decisions: [{ type: "approve" }] };

/** A step with arguments other than `q`. */
export const call = (id, tool, args, depends_on = []) => step(id, tool, id, depends_on, { args });
/** A step for a subagent. */
export const errand = (id, depends_on = [], description = id) => ({ id, description, depends_on });
