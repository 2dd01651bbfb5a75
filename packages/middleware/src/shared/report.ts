import { KeelsonError, type Runtime } from "@keelson/engine";

export function refuseOption(text: string, cause?: unknown): never {
  throw new KeelsonError("INVALID_OPTION", text, cause === undefined ? undefined : { cause });
}

/** Sends a notice, unless an agent of this run has sent one with this code about the same subject. */
export function noticeOnce(runtime: Runtime, code: string, message: string, subject = message): void {
  const sent = runtime.shared(noticeOnce, () => new Set<string>());
  if (!sent.has(`${code} ${subject}`)) runtime.emit({ type: "notice", code, message });
  sent.add(`${code} ${subject}`);
}
