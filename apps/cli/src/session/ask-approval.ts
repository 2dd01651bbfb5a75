import { edit } from "@inquirer/external-editor";
import type { Decision, FilePreview, PendingApproval } from "keelson";
import stringWidth from "string-width";
import { messageOf } from "../exit.ts";
import { changeLines } from "../render/change.ts";
import type { AllowedCommands } from "../settings/allowed-commands.ts";
import { isRule, RULE_FORM } from "../settings/command-rules.ts";
import { count, oneLine, safe, wrap } from "../terminal/text.ts";
import { allowanceFor } from "../workspace/fetch-approval.ts";
import type { Terminal } from "./frontend.ts";

const PREVIEW_LINES = 120;
/** The argument that a person means when they edit one of these calls. For any other, it is all of them as JSON. */
const EDITED: Record<string, string> = {
  execute: "command",
  start_command: "command",
  write_file: "content",
  edit_file: "new_string",
  delete: "file_path",
  fetch_url: "url",
};

export type Verdict = Decision | { type: "always" };

async function editCall({ name, args }: PendingApproval, { keyboard }: Terminal): Promise<Decision | undefined> {
  const key = Object.hasOwn(EDITED, name) && typeof args[EDITED[name] ?? ""] === "string" ? EDITED[name] : undefined;
  const text = key ? String(args[key]) : JSON.stringify(args, null, 2);
  const inEditor = (process.env.VISUAL || process.env.EDITOR) && !["command", "file_path", "url"].includes(key ?? "");
  const changed = inEditor ? keyboard.lend(() => edit(text)) : await keyboard.interject("edit>", text);
  if (changed === undefined) return undefined;
  return { type: "edit", editedAction: { name, args: key ? { ...args, [key]: changed } : JSON.parse(changed) } };
}

/** Lets the person edit and save a rule for each command of the call. True if the rules then cover it. */
async function saveRules(
  request: PendingApproval,
  commands: AllowedCommands,
  { screen, keyboard }: Terminal,
): Promise<boolean> {
  const say = (text: string): void => screen.print(wrap(screen.paint.dim(safe(text)), screen.width));
  say(
    "End a rule with * to allow any further arguments. Enter saves it in keelson.config.json, and an empty line goes back.",
  );
  for (const offered of commands.offerFor(request)) {
    let rule = (await keyboard.interject("Rule:", offered))?.trim();
    while (rule && !isRule(rule)) {
      say(`A rule ${RULE_FORM}.`);
      rule = (await keyboard.interject("Rule:", rule))?.trim();
    }
    if (!rule) return false;
    try {
      commands.add(rule);
      say(`Allowed in this folder: ${rule}`);
    } catch (error) {
      say(`The rule was not saved: ${messageOf(error)}`);
    }
    if (commands.covers(request)) return true;
  }
  return false;
}

/**
 * Shows a call and asks until there is an answer, or the person leaves it waiting. An answer takes a letter and
 * Enter, so that keys meant for a steering message cannot approve anything.
 */
export async function askApproval(
  request: PendingApproval,
  preview: FilePreview | undefined,
  heading: string,
  terminal: Terminal,
  commands?: AllowedCommands,
): Promise<Verdict | undefined> {
  const { screen, keyboard } = terminal;
  const { paint } = screen;
  const say = (text: string): void => screen.print(wrap(text, screen.width));
  const show = (lines: string[]): void => screen.print(lines.map((line) => `${paint.yellow("┃")} ${line}`));
  const inner = { paint, width: screen.width - 2 };
  const change = changeLines(request, preview, inner);
  const hidden = change.length - PREVIEW_LINES;
  screen.print([""]);
  show([...wrap(paint.yellow(heading), inner.width), ...change.slice(0, PREVIEW_LINES)]);

  const may = (type: Decision["type"]): boolean => request.allowedDecisions.includes(type);
  const takesRules = commands !== undefined && may("approve") && commands.offerFor(request).length > 0;
  const choices = [
    may("approve") && "y approve",
    may("edit") && "e edit",
    may("reject") && "n reject",
    takesRules && "s save a rule",
    may("approve") && `a always allow ${oneLine(allowanceFor(request))} in this thread`,
    may("respond") && !may("approve") && "t type the result",
    hidden > 0 && `v view ${count(hidden, "more line")}`,
  ].filter((choice) => choice !== false);
  const menu = choices.map((choice) => paint.bold(choice.charAt(0)) + paint.dim(choice.slice(1)));
  // A line of the menu breaks between choices.
  const rows: string[] = [];
  for (const choice of menu) {
    const joined = `${rows.at(-1)}   ${choice}`;
    if (rows.length > 0 && stringWidth(joined) <= screen.width) rows[rows.length - 1] = joined;
    else rows.push(choice);
  }

  for (;;) {
    say(rows.join("\n"));
    const line = await keyboard.interject("Approve?");
    if (line === undefined) return undefined;
    const answer = line.normalize("NFKC").trim().toLowerCase();
    const rejection = /^(?:n|no|r|reject)(?:[\s,:]+(.*))?$/is.exec(line.trim());
    if (may("approve") && /^(y|yes|approve)$/.test(answer)) return { type: "approve" };
    if (may("approve") && /^(a|always)$/.test(answer)) return { type: "always" };
    if (may("reject") && rejection) {
      const message = rejection[1] ?? (await keyboard.interject("Reason (optional):"));
      return message === undefined ? undefined : { type: "reject", message: message.trim() || undefined };
    }
    if (may("respond") && answer === "t") {
      const message = await keyboard.interject("Result:");
      return message === undefined ? undefined : { type: "respond", message };
    }
    if (takesRules && answer === "s") {
      if (await saveRules(request, commands, terminal)) return { type: "approve" };
    } else if (answer === "v") show(change.slice(PREVIEW_LINES));
    else if (may("edit") && /^(e|edit)$/.test(answer)) {
      try {
        return await editCall(request, terminal);
      } catch (error) {
        say(paint.red(`That edit cannot be used: ${safe(messageOf(error))}`));
      }
    } else if (answer) say(`"${oneLine(line, 40)}" is not an answer, and was not sent. The Up key brings it back.`);
  }
}
