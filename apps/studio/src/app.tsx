import { KeyRound } from "lucide-react";
import { useState } from "react";
import { hasKey, signIn, statusOf } from "./api/client.ts";
import { useInfo } from "./api/queries.ts";
import { NewThread } from "./threads/new-thread.tsx";
import { Sidebar } from "./threads/sidebar.tsx";
import { ThreadPage } from "./threads/thread-page.tsx";
import { useOpenThreadId } from "./threads/thread-path.ts";
import { Boundary } from "./ui/boundary.tsx";
import { Drawer, type Pane, PaneContext } from "./ui/panes.tsx";
import { Empty, Failed, Loading } from "./ui/states.tsx";

function KeyForm() {
  return (
    <Empty icon={KeyRound} title="This server needs a key">
      <p>
        Enter the value of <code>KEELSON_API_KEY</code> that it was started with. The key is kept until you close this
        tab.
      </p>
      <form className="key-form" action={(form) => signIn(String(form.get("key")).trim())}>
        <input name="key" type="password" aria-label="API key" placeholder="API key" required pattern="[ -~]+" />
        <button type="submit" className="button primary">
          Connect
        </button>
      </form>
      {hasKey && (
        <p role="alert" className="error-text">
          The server did not accept that key.
        </p>
      )}
    </Empty>
  );
}

export function App() {
  const info = useInfo();
  const threadId = useOpenThreadId();
  const [pane, show] = useState<Pane>("conversation");
  if (!info.data) {
    return (
      <main className="gate">
        <h1 className="sr-only">Keelson Studio</h1>
        {info.isPending ? <Loading /> : statusOf(info.error) === 401 ? <KeyForm /> : <Failed query={info} />}
      </main>
    );
  }
  return (
    <PaneContext value={show}>
      <div className="app" data-pane={pane}>
        <Sidebar />
        {pane === "threads" && (
          <Drawer>
            <Sidebar />
          </Drawer>
        )}
        {threadId ? (
          <Boundary key={threadId}>
            <ThreadPage threadId={threadId} />
          </Boundary>
        ) : (
          <NewThread assistants={info.data.assistants} />
        )}
      </div>
    </PaneContext>
  );
}
