import { KeyRound } from "lucide-react";
import { useState } from "react";
import { hasSecret, type Secret, signIn } from "./api/credentials.ts";
import { useInfo } from "./api/queries.ts";
import { Refusal } from "./api/request.ts";
import { useOpenThreadId } from "./api/thread-path.ts";
import { NewThread } from "./threads/new-thread.tsx";
import { Sidebar } from "./threads/sidebar.tsx";
import { ThreadPage } from "./threads/thread-page.tsx";
import { Boundary } from "./ui/boundary.tsx";
import { Drawer, type Pane, PaneContext } from "./ui/panes.tsx";
import { Empty, Failed, Loading } from "./ui/states.tsx";

const ASKS = {
  key: {
    title: "This server needs a key",
    label: "API key",
    text: "Enter the value of KEELSON_API_KEY that it was started with.",
  },
  token: { title: "Sign in to this server", label: "Token", text: "Enter the token that you were given for it." },
};

function SignIn({ secret }: { secret: Secret }) {
  const { title, label, text } = ASKS[secret];
  return (
    <Empty icon={KeyRound} title={title}>
      <p>{text} It is kept until you close this tab.</p>
      <form className="key-form" action={(form) => signIn(secret, String(form.get("secret")).trim())}>
        <input name="secret" type="password" aria-label={label} placeholder={label} required pattern="[ -~]+" />
        <button type="submit" className="button primary">
          Connect
        </button>
      </form>
      {hasSecret(secret) && (
        <p role="alert" className="error-text">
          The server did not accept that {secret}.
        </p>
      )}
    </Empty>
  );
}

/** A link to a file or a panel opens there, also where only one column fits. */
function firstPane(): Pane {
  const query = new URLSearchParams(location.search);
  return (query.has("file") || query.has("tab")) && !query.has("at") ? "details" : "conversation";
}

export function App() {
  const info = useInfo();
  const threadId = useOpenThreadId();
  const [pane, show] = useState(firstPane);
  if (!info.data) {
    return (
      <main className="gate">
        <h1 className="sr-only">Keelson Studio</h1>
        {info.isPending ? (
          <Loading />
        ) : info.error instanceof Refusal && info.error.status === 401 ? (
          <SignIn secret={info.error.needs} />
        ) : (
          <Failed query={info} />
        )}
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
