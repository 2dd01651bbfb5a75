import { useState } from "react";
import { useLocation } from "wouter";
import { type Assistant, keelson, newId } from "../api/client.ts";
import { refreshThreads } from "../api/queries.ts";
import { threadPath } from "../api/thread-path.ts";
import { Composer } from "../conversation/composer.tsx";
import type { Draft } from "../conversation/draft.ts";
import { ThreadsButton } from "../ui/panes.tsx";

export function NewThread({ assistants }: { assistants: Assistant[] }) {
  const [, navigate] = useLocation();
  const [assistant_id, choose] = useState(assistants[0]?.assistant_id ?? "agent");
  const model = assistants.find((each) => each.assistant_id === assistant_id)?.model;

  const start = async (message: Draft): Promise<void> => {
    // Every try goes to one thread, also after a reload, so a lost reply starts no second one.
    const item = `keelson.new-thread.${assistant_id}`;
    const threadId = sessionStorage.getItem(item) ?? newId();
    sessionStorage.setItem(item, threadId);
    await keelson.create(threadId, assistant_id);
    await keelson.send(threadId, message);
    sessionStorage.removeItem(item);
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
