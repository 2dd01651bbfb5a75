/** Kimi thinks unless it is told not to, and then refuses a turn that comes back without its reasoning. */
export function needsReasoningBack(model: string, thinking: boolean | undefined): boolean {
  return /kimi/i.test(model) && thinking !== false;
}
