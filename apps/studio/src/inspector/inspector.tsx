import * as Tabs from "@radix-ui/react-tabs";
import { ListChecks } from "lucide-react";
import { setParams, useParam } from "../api/address.ts";
import { useThread } from "../api/thread-view.ts";
import { Requests } from "../requests/panel.tsx";
import { Boundary } from "../ui/boundary.tsx";
import { Empty, Loading } from "../ui/states.tsx";
import { AgentGraph } from "./agent-graph.tsx";
import { Files } from "./files.tsx";
import { History } from "./history.tsx";
import { PlanSection } from "./plan.tsx";
import { TodoSection } from "./todos.tsx";
import { UsageSection } from "./usage.tsx";

function Progress() {
  const { values, todos, revisions } = useThread();
  if (!values) return <Loading />;
  return (
    <>
      {todos.length > 0 && <TodoSection todos={todos} />}
      {revisions.length > 0 && <PlanSection />}
      {todos.length + revisions.length === 0 && (
        <Empty icon={ListChecks} title="No todos or plan">
          They appear here when the agent makes them.
        </Empty>
      )}
      {values.usage && <UsageSection usage={values.usage} />}
    </>
  );
}

const PANELS = [
  { id: "progress", label: "Progress", Panel: Progress },
  { id: "files", label: "Files", Panel: Files },
  { id: "history", label: "History", Panel: History },
  { id: "requests", label: "Requests", Panel: Requests },
  { id: "graph", label: "Graph", Panel: AgentGraph },
];

export function Inspector() {
  const [named, file] = [useParam("tab"), useParam("file")];
  const tab = named ?? (file && "files");
  return (
    <Tabs.Root
      className="inspector"
      value={PANELS.some(({ id }) => id === tab) ? tab : "progress"}
      onValueChange={(tab) => setParams({ tab })}
    >
      <Tabs.List className="tabs" aria-label="Details">
        {PANELS.map(({ id, label }) => (
          <Tabs.Trigger key={id} value={id}>
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {PANELS.map(({ id, Panel }) => (
        <Tabs.Content key={id} value={id} className="panel">
          <Boundary>
            <Panel />
          </Boundary>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
