import { lazy, Suspense } from "react";
import type { GraphProps } from "./graph.tsx";
import { Loading } from "./states.tsx";

const Graph = lazy(() => import("./graph.tsx"));

/** The graph library is a third of the code, and most threads never need it. */
export function LazyGraph(props: GraphProps) {
  return (
    <Suspense fallback={<Loading />}>
      <Graph {...props} />
    </Suspense>
  );
}
