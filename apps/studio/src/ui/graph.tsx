import { Graph as Layout, layout } from "@dagrejs/dagre";
import {
  BaseEdge,
  Controls,
  type Edge,
  type EdgeProps,
  Handle,
  MarkerType,
  type Node,
  type NodeProps,
  Position,
  ReactFlow,
  useReactFlow,
  useViewportStore,
} from "@xyflow/react";
import "@xyflow/react/dist/style.css";
import { type ReactNode, useEffect, useMemo } from "react";

export interface GraphProps {
  label: string;
  nodes: { id: string; content: ReactNode }[];
  edges: { source: string; target: string; dashed?: boolean }[];
  nodeSize: { width: number; height: number };
  maxHeight: number;
}

interface Point {
  x: number;
  y: number;
}

/** About the room in the side panel. A wider graph is scaled down, and needs less height. */
const PANEL_WIDTH = 380;

/** Below this scale the text cannot be read. What does not fit then is reached by dragging. */
const READABLE = 0.8;

function Box({ data }: NodeProps<Node<{ content: ReactNode }>>) {
  return (
    <>
      <Handle type="target" position={Position.Top} />
      {data.content}
      <Handle type="source" position={Position.Bottom} />
    </>
  );
}

/** Follows the layout's route, which goes around the boxes, and rounds its corners. */
function Routed({ data, markerEnd, style }: EdgeProps<Edge<{ points: Point[] }>>) {
  const points = data?.points ?? [];
  const path = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${x},${y}`;
    return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
  });
  return <BaseEdge path={path.join(" ")} markerEnd={markerEnd} style={style} interactionWidth={0} />;
}

/** Fits the graph whenever its room changes, as it does when a panel that was hidden is shown. */
function Refit() {
  const { fitView } = useReactFlow();
  const room = useViewportStore(({ width, height }) => width * height);
  useEffect(() => void (room > 0 && fitView(FIT)), [room, fitView]);
  return null;
}

/** The layout has no good route from a node to itself. */
function loopAt({ x, y }: Point, { width }: GraphProps["nodeSize"]): Point[] {
  const side = x + width / 2;
  return [
    { x: side, y: y - 10 },
    { x: side + 22, y: y - 10 },
    { x: side + 22, y: y + 10 },
    { x: side, y: y + 10 },
  ];
}

const FIT = { minZoom: READABLE, maxZoom: 1, padding: { x: "12px", top: "16px", bottom: "52px" } } as const;
const nodeTypes = { box: Box };
const edgeTypes = { routed: Routed };

/** Nodes go by position, since an id that a model chose could be any text. */
function arrange(shape: string) {
  const [count, links, size]: [number, [number, number, boolean][], GraphProps["nodeSize"]] = JSON.parse(shape);
  const layOut = (rankdir: "TB" | "LR") => {
    const laid = new Layout().setGraph({ rankdir, nodesep: 14, ranksep: 32, edgesep: 14 });
    for (let index = 0; index < count; index++) laid.setNode(`n${index}`, { ...size });
    // The layout puts later edges further left, and steps should read in the order that they were written.
    for (const [from, to] of links.toReversed()) if (from !== to) laid.setEdge(`n${from}`, `n${to}`, {});
    layout(laid);
    return laid;
  };
  const widthOf = (laid: ReturnType<typeof layOut>): number => laid.graph().width ?? 0;
  const down = layOut("TB");
  // Many parallel steps are too wide side by side, and fit one below another.
  const across = widthOf(down) * READABLE > PANEL_WIDTH ? layOut("LR") : down;
  const graph = widthOf(across) < widthOf(down) ? across : down;
  const edges = links.map(
    ([from, to, dashed], index): Edge => ({
      id: `e${index}`,
      type: "routed",
      source: `n${from}`,
      target: `n${to}`,
      data: { points: from === to ? loopAt(graph.node(`n${from}`), size) : graph.edge(`n${from}`, `n${to}`).points },
      markerEnd: { type: MarkerType.ArrowClosed, color: "var(--edge)" },
      domAttributes: { "aria-hidden": true },
      ...(dashed && { style: { strokeDasharray: "4 3" } }),
    }),
  );
  return { graph, edges };
}

export default function Graph({ label, nodes, edges: given, nodeSize, maxHeight }: GraphProps) {
  const places = new Map(nodes.map(({ id }, index) => [id, index]));
  const links = given
    .filter(({ source, target }) => places.has(source) && places.has(target))
    .map(({ source, target, dashed }) => [places.get(source), places.get(target), dashed]);
  // A change of status must not lay the graph out again, nor undo the reader's zoom.
  const shape = JSON.stringify([nodes.length, links, nodeSize]);
  const { graph, edges } = useMemo(() => arrange(shape), [shape]);
  const boxes = nodes.map(({ content }, index): Node => {
    const { x, y } = graph.node(`n${index}`);
    const position = { x: x - nodeSize.width / 2, y: y - nodeSize.height / 2 };
    return { id: `n${index}`, type: "box", position, data: { content }, ...nodeSize, measured: nodeSize };
  });
  const { width = 1, height = 0 } = graph.graph();

  return (
    <div
      className="graph"
      style={{
        height: Math.max(Math.min(height * Math.min(1, PANEL_WIDTH / width), maxHeight), height * READABLE) + 76,
      }}
    >
      <ReactFlow
        key={shape}
        aria-label={label}
        nodes={boxes}
        edges={edges}
        nodeTypes={nodeTypes}
        edgeTypes={edgeTypes}
        fitView
        fitViewOptions={FIT}
        minZoom={0.1}
        nodesDraggable={false}
        nodesConnectable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        zoomOnScroll={false}
        preventScrolling={false}
        panActivationKeyCode={null}
      >
        <Refit />
        <Controls showInteractive={false} orientation="horizontal" fitViewOptions={FIT} />
      </ReactFlow>
    </div>
  );
}
