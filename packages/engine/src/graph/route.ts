import type { BaseMessage } from "@langchain/core/messages";
import { END, Send } from "@langchain/langgraph";
import type { JumpTarget, Middleware, Phase, Tool, ToolCall } from "../contract/middleware.ts";
import type { Write } from "../contract/state.ts";
import { toBatches } from "../tools/traits.ts";
import { lastTurn } from "../transcript/messages.ts";

export const MODEL_NODE = "model_request";
export const TOOLS_NODE = "tools";

export interface HookNode {
  name: string;
  phase: Phase;
  middleware: Middleware;
}

/** The hook nodes of each phase, in the order that they run. */
export type Layout = Record<Phase, HookNode[]>;

/** All that routing depends on. */
export interface Position {
  /** Calls of the latest turn that have no result. */
  open: readonly ToolCall[];
  /** The model has something new to read: results, or a steering message. */
  unread: boolean;
  jumpTo?: JumpTarget | undefined;
}

export function positionIn(messages: readonly BaseMessage[], jumpTo?: JumpTarget): Position {
  const { open, results } = lastTurn(messages);
  return { open, jumpTo, unread: results.length > 0 };
}

export interface NodeResult {
  writes: Write[];
  at: Position;
}

/** What a task of the tools node is sent. The first task of a batch also carries the batches that follow. */
export interface ToolTask {
  id: string;
  name: string;
  later?: ToolTask[][];
}

export type Destination = string | Send[];

export function layOut(middleware: readonly Middleware[]): Layout {
  const nodes = (phase: Phase, list: readonly Middleware[]): HookNode[] => {
    const suffix = phase.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`);
    return list
      .filter((each) => each[phase])
      .map((each) => ({ name: `${each.name}.${suffix}`, phase, middleware: each }));
  };
  const reversed = middleware.toReversed();
  const beforeAgent = nodes("beforeAgent", middleware);
  return {
    // The first node also resets the counts of the run, so there must be one.
    beforeAgent:
      beforeAgent.length > 0 ? beforeAgent : nodes("beforeAgent", [{ name: "agent", beforeAgent: () => {} }]),
    beforeModel: nodes("beforeModel", middleware),
    afterModel: nodes("afterModel", reversed),
    beforeTools: nodes("beforeTools", middleware),
    afterAgent: nodes("afterAgent", reversed),
  };
}

export function sendBatches([batch = [], ...later]: readonly ToolTask[][]): Send[] {
  return batch.map((call, position) => new Send(TOOLS_NODE, position === 0 ? { ...call, later } : call));
}

/** Where the graph goes after the node `from`. */
export function route(layout: Layout, tools: ReadonlyMap<string, Tool>, from: string, at: Position): Destination {
  const model = layout.beforeModel[0]?.name ?? MODEL_NODE;
  const end = layout.afterAgent[0]?.name ?? END;
  const dispatch = (): Destination =>
    at.open.length === 0
      ? model
      : sendBatches(toBatches(at.open, tools).map((batch) => batch.map(({ id, name }) => ({ id, name }))));
  const intoTools = (): Destination => (at.open.length > 0 && layout.beforeTools[0]?.name) || dispatch();
  const afterReply = (): Destination => (at.open.length > 0 || at.unread ? intoTools() : end);

  const node = Object.values(layout)
    .flat()
    .find(({ name }) => name === from);
  const next = node && layout[node.phase][layout[node.phase].indexOf(node) + 1]?.name;
  if (at.jumpTo === "model") return model;
  // A jump to the phase that we are in just goes on to its next hook. Starting the phase again would never end, and
  // leaving it would skip the later hooks, approval among them.
  if (at.jumpTo === "end" && node?.phase !== "afterAgent") return end;
  if (at.jumpTo === "tools" && node?.phase !== "beforeTools") return intoTools();
  if (from === MODEL_NODE) return layout.afterModel[0]?.name ?? afterReply();

  switch (node?.phase) {
    case "beforeAgent":
      return next ?? model;
    case "beforeModel":
      return next ?? MODEL_NODE;
    case "afterModel":
      return next ?? afterReply();
    case "beforeTools":
      return (at.open.length > 0 && next) || dispatch();
    case "afterAgent":
      return next ?? END;
    default:
      // After the tools: to any calls that are still open, or else to the model.
      return intoTools();
  }
}
