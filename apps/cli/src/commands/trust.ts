import type { AgentFlags } from "../flags.ts";
import { wishes } from "../settings/ask-trust.ts";
import { loadSettings } from "../settings/settings.ts";
import { Trust } from "../settings/trust.ts";
import { writeLines } from "../terminal/text.ts";

/** Allows what the current folder's settings ask for now. A later change to them needs trust again. */
export function trust(flags: AgentFlags & { revoke?: boolean }): void {
  const grants = new Trust(process.cwd());
  if (flags.revoke) {
    grants.revoke();
    writeLines(process.stdout, ["This folder is no longer trusted."]);
    return;
  }
  const settings = loadSettings(process.cwd(), flags);
  const asked = wishes(settings);
  grants.grant(settings.withheld);
  writeLines(
    process.stdout,
    asked.length > 0 ? ["This folder's settings may now:", ...asked] : ["This folder's settings ask for nothing more."],
  );
}
