import { estimateTokens } from "../window/index.ts";
import type { Skill } from "./skill-file.ts";

const GUIDANCE = `## Skills
A skill holds instructions for one kind of task. When one fits, read all of its file (read_file, limit 1000) before you act, unless its text is already in view. Paths in a skill are relative to its folder.`;

function entry({ about: { name, description, path, compatibility } }: Skill): string {
  return `- ${name} (${path}): ${description}${compatibility ? ` Needs: ${compatibility}` : ""}`;
}

function whole({ about, body }: Skill): string {
  return `<skill name=${JSON.stringify(about.name)} path=${JSON.stringify(about.path)}>\n${body}\n</skill>`;
}

/** The text of each skill that fits in `room` tokens, in order, and the skills that are left over. */
function fit(skills: readonly Skill[], render: (skill: Skill) => string, room: number): [string[], Skill[]] {
  const [texts, over]: [string[], Skill[]] = [[], []];
  let left = room;
  for (const skill of skills) {
    const text = render(skill);
    const size = estimateTokens(text);
    if (size > left) over.push(skill);
    else texts.push(text);
    if (size <= left) left -= size;
  }
  return [texts, over];
}

export function catalogue(
  skills: readonly Skill[],
  sources: readonly string[],
  room: number,
): { text: string; unlisted: number } {
  const [entries, { length: unlisted }] = fit(skills, entry, room);
  const more = unlisted > 0 ? [`${unlisted} more are not listed. Search for them in ${sources.join(", ")}.`] : [];
  return { text: skills.length > 0 ? [GUIDANCE, ...entries, ...more].join("\n") : "", unlisted };
}

/** Skills in full under a heading. One that does not fit is named, so that the model can read it. */
export function inFull(heading: string, skills: readonly Skill[], room: number): string {
  if (skills.length === 0) return "";
  const [texts, over] = fit(skills, whole, room);
  const named = over.map(({ about }) => `${about.path} is too long to show here. Read it before you rely on it.`);
  return [heading, ...texts, ...named].join("\n");
}

export const PINNED = "Follow these skills:";
export const LOADED = "The skills that you have read, which still apply:";
