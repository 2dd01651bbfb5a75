import type { Call } from "./transcript.ts";

const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });
const MAIN_ARGUMENTS = ["command", "file_path", "pattern", "query", "description", "path", "goal"];

export function amount(value: number): string {
  return compact.format(value).replace("K", "k");
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

export function elapsed(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  const seconds = Math.floor(ms / 1000);
  return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function fileSize(bytes: number): string {
  return bytes < 1000
    ? `${bytes} B`
    : compact
        .format(bytes)
        .replace("B", "G")
        .replace(/[KMG]$/, " $&B");
}

/** The time for today, and the date before that. */
export function when(iso: string): string {
  const date = new Date(iso);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" })
    : date.toLocaleDateString([], { month: "short", day: "numeric" });
}

export function json(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value, null, 2) ?? "");
}

/** The argument that says most about a call. */
export function subjectOf({ name, args }: Pick<Call, "name" | "args">): string {
  if (name === "write_todos" && Array.isArray(args.todos)) {
    return `${args.todos.filter((todo) => todo?.status === "completed").length} of ${args.todos.length} done`;
  }
  const main = MAIN_ARGUMENTS.map((key) => args[key]).find((value) => typeof value === "string");
  if (main === undefined && name === "submit_plan" && Array.isArray(args.steps))
    return plural(args.steps.length, "step");
  const text = main ?? Object.values(args).map(json).join(", ");
  return text.slice(0, 200).replace(/\s+/g, " ");
}

/** Spells out characters that are invisible or reorder text, so that a reviewer sees what would run. */
export function reveal(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu,
    (each) => `\\u{${each.codePointAt(0)?.toString(16)}}`,
  );
}

export function dollars(cost: number): string {
  return `$${cost.toFixed(cost < 1 ? 4 : 2)}`;
}

/** The object or list that a text is, if it is JSON. */
export function dataIn(text: string): object | undefined {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
