import type { Citation } from "keelson";
import { BookOpen, Check, TriangleAlert } from "lucide-react";

export const STATUSES = {
  verified: { Icon: Check, meaning: "These words are in the source. That does not prove the claim beside them." },
  read: { Icon: BookOpen, meaning: "The agent read this source, and quotes nothing from it here." },
  misquoted: { Icon: TriangleAlert, meaning: "These words are not in what the agent read of this source." },
  unread: { Icon: TriangleAlert, meaning: "The agent never read this source." },
};

export function Mark({ status }: Pick<Citation, "status">) {
  const { Icon } = STATUSES[status];
  return (
    <span className={`citation-mark ${status}`}>
      <Icon /> {status}
    </span>
  );
}
