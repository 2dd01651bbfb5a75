import { KeelsonError } from "@keelson/engine";
import type { EvalReport } from "../contract/results.ts";
import { toPage } from "./page.ts";
import { toText } from "./text.ts";

/** A report for people: as text for a terminal or a failed test, or as one HTML page. */
export function formatReport(report: EvalReport, format: "text" | "html" = "text"): string {
  if (format === "text") return toText(report);
  if (format === "html") return toPage(report);
  throw new KeelsonError("INVALID_OPTION", `A report's format is "text" or "html", not "${format}".`);
}
