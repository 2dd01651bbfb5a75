import { CircleAlert, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { NoReply, onRecovery } from "../api/request.ts";
import { StatusIcon } from "./status.tsx";

export function Empty({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading({ children = "Loading…" }: { children?: string }) {
  return (
    <p className="loading" role="status">
      <StatusIcon status="running" silent /> {children}
    </p>
  );
}

const TONES = { info: Info, warning: TriangleAlert, error: CircleAlert };

export function Banner(props: { tone?: keyof typeof TONES; children: ReactNode; actions?: ReactNode }) {
  const { tone = "info", children, actions } = props;
  const Icon = TONES[tone];
  return (
    <div className={`banner ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon />
      <p>{children}</p>
      {actions && <div className="actions">{actions}</div>}
    </div>
  );
}

/** The error of an action, if it has one. Once a silent server answers again, `afterwards` takes its place. */
export function Problem({ error, afterwards }: { error: Error | null | undefined; afterwards?: string }) {
  const isOver = useSyncExternalStore(onRecovery, () => error instanceof NoReply && error.isOver);
  if (isOver) return afterwards ? <Banner>{afterwards}</Banner> : null;
  return error ? <Banner tone="error">{error.message}</Banner> : null;
}

export function Failed({ query }: { query: { error: Error | null; refetch(): unknown } }) {
  const again = (
    <button type="button" className="button" onClick={() => query.refetch()}>
      Try again
    </button>
  );
  return (
    <Banner tone="error" actions={again}>
      {query.error?.message}
    </Banner>
  );
}
