import { createHash } from "node:crypto";

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

/** A call id comes from the model's server. This is safe as a file name, and differs where the ids do. */
export function fileNameFor(id: string): string {
  const safe = id.replace(/[^\w-]/g, "_").slice(0, 64);
  return safe === id && id !== "" ? id : `${safe}-${digest(id)}`;
}

/** A NUL would make the saved file count as binary, which no tool can read. */
export const asFileText = (text: string): string => text.replaceAll("\0", "␀").toWellFormed();
