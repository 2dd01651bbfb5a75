import { useRef, useState } from "react";
import { useLocation } from "wouter";
import { type Assistant, sdk } from "../api/client.ts";
import { startRun, userMessage } from "../api/follower.ts";
import { refreshThreads } from "../api/queries.ts";
import { Composer } from "../conversation/composer.tsx";
import { ThreadsButton } from "../ui/panes.tsx";
import { threadPath } from "./thread-path.ts";

export function NewThread({ assistants }: { assistants: Assistant[] }) {
  const [, navigate] = useLocation();
  const [assistant_id, choose] = useState(assistants[0]?.assistant_id ?? "agent");
  const model = assistants.find((each) => each.assistant_id === assistant_id)?.model;
  // If the run is refused, the next try uses the same thread and leaves no empty one behind.
  const made = useRef<Record<string, string>>({});

  const start = async (text: string): Promise<void> => {
    const threadId = made.current[assistant_id] ?? (await sdk.threads.create({ metadata: { assistant_id } })).thread_id;
    made.current[assistant_id] = threadId;
    await startRun(threadId, assistant_id, { input: { messages: [userMessage(text)] } });
    refreshThreads();
    navigate(threadPath(threadId));
  };

  return (
    <main className="new-thread">
      <title>Keelson Studio</title>
      <div className="bar">
        <ThreadsButton />
      </div>
      <div className="column">
        <h1>What should the agent work on?</h1>
        <p>
          Its todos, plan and files appear as it works. You can steer it, stop it, or close this page and come back.
        </p>
        <Composer draftKey="new" placeholder="Describe a task" onSend={start}>
          {assistants.length > 1 && (
            <select aria-label="Agent" value={assistant_id} onChange={({ target }) => choose(target.value)}>
              {assistants.map((each) => (
                <option key={each.assistant_id}>{each.assistant_id}</option>
              ))}
            </select>
          )}
          {model}
        </Composer>
      </div>
    </main>
  );
}
