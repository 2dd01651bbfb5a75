import { useQuery } from "@tanstack/react-query";
import { sdk } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { LazyGraph } from "../ui/lazy-graph.tsx";
import { Failed, Loading } from "../ui/states.tsx";

const NODE_SIZE = { width: 176, height: 42 };

/** The graph that the agent's middleware was compiled to. */
export function AgentGraph() {
  const { assistant, activeNodes, running } = useThread();
  const graph = useQuery({
    queryKey: ["graph", assistant.assistant_id],
    queryFn: () => sdk.assistants.getGraph(assistant.assistant_id),
    staleTime: Infinity,
  });
  if (!graph.data) return graph.error ? <Failed query={graph} /> : <Loading />;

  const nodes = graph.data.nodes.map((node) => {
    const id = String(node.id);
    const [, owner, hook = id] = /^(.+)\.(\w+)$/.exec(id) ?? [];
    const content = (
      <div
        key={id}
        className={id.startsWith("__") ? "node end" : "node"}
        title={id}
        aria-current={activeNodes.includes(id) ? "step" : undefined}
      >
        {hook.replaceAll("__", "")}
        {owner && <small>{owner}</small>}
      </div>
    );
    return { id, content };
  });
  const edges = graph.data.edges.map(({ source, target, conditional }) => ({ source, target, dashed: conditional }));

  return (
    <section aria-label="Agent graph">
      <p className="aside">
        The lit node {running ? "is running" : "runs next"}. Hooks that wrap a model or tool call run inside that node.
      </p>
      <LazyGraph label="Nodes" nodes={nodes} edges={edges} nodeSize={NODE_SIZE} maxHeight={720} />
    </section>
  );
}
