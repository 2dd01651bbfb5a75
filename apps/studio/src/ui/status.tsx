import {
  Ban,
  Circle,
  CircleAlert,
  CircleCheck,
  CircleDot,
  CircleMinus,
  CirclePause,
  CircleX,
  Hand,
  LoaderCircle,
  Lock,
  Reply,
} from "lucide-react";

const LOOKS = {
  pending: [Circle, "muted", "Pending"],
  running: [LoaderCircle, "accent spin", "Running"],
  in_progress: [CircleDot, "accent", "In progress"],
  revising: [CircleDot, "warning", "Replanning"],
  completed: [CircleCheck, "good", "Done"],
  failed: [CircleX, "bad", "Failed"],
  skipped: [CircleMinus, "muted", "Skipped"],
  idle: [CircleCheck, "muted", "Idle"],
  waiting: [Hand, "warning", "Needs you"],
  unfinished: [CirclePause, "muted", "Stopped"],
  held: [Lock, "accent", "In use elsewhere"],
  incomplete: [CircleAlert, "warning", "Ended early"],
  refused: [Ban, "muted", "Did not run"],
  answered: [Reply, "muted", "Answered by a person"],
} as const;

const SAME = { busy: "running", error: "failed", success: "completed" } as const;

export type Status = keyof typeof LOOKS | keyof typeof SAME;

function lookOf(status: Status) {
  return LOOKS[(SAME[status as keyof typeof SAME] ?? status) as keyof typeof LOOKS] ?? LOOKS.pending;
}

export function statusLabel(status: Status): string {
  return lookOf(status)[2];
}

/** Each status has its own shape and name, so colour is never the only sign. */
export function StatusIcon({ status, silent }: { status: Status; silent?: boolean }) {
  const [Icon, tone, label] = lookOf(status);
  return <Icon className={`status ${tone}`} {...(!silent && { role: "img", "aria-label": label })} />;
}

export function Badge({ status }: { status: Status }) {
  return (
    <span className={`badge ${lookOf(status)[1].split(" ")[0]}`}>
      <StatusIcon status={status} silent />
      {statusLabel(status)}
    </span>
  );
}
