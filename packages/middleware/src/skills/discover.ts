import { posix } from "node:path";
import pLimit from "p-limit";
import { type Documents, tolerate } from "../knowledge/index.ts";
import { parseSkill, type Skill } from "./skill-file.ts";

const SKILL_FILE = "SKILL.md";
const MAX_FOLDERS = 2_000;
const READS_AT_ONCE = 32;

export const isSkillFile = (path: string): boolean => /(^|\/)skill\.md$/i.test(path);

/** A source is one skill, by its folder or its file, or a folder of skills' folders. */
async function candidatesIn(documents: Documents, source: string, warn: (message: string) => void): Promise<string[]> {
  if (isSkillFile(source)) return [source];
  const paths = await documents.list(source);
  const own = paths.find(isSkillFile);
  if (own) return [own];
  const folders = paths.filter((path) => path.endsWith("/") && !/^\.|^node_modules$/.test(posix.basename(path)));
  if (folders.length > MAX_FOLDERS) warn(`Only the first ${MAX_FOLDERS} folders of ${source} are searched for skills.`);
  return folders.slice(0, MAX_FOLDERS).map((folder) => folder + SKILL_FILE);
}

/** The skills of all sources, and what is wrong with them. Of two with one name, the later source's wins. */
export async function discoverSkills(
  documents: Documents,
  sources: readonly string[],
): Promise<{ skills: Skill[]; problems: string[] }> {
  const skills = new Map<string, Skill>();
  const problems = new Set<string>();
  const warn = (message: string): void => void problems.add(message);
  const load = (candidate: string): Promise<Skill | undefined> =>
    tolerate(candidate, warn, async () => {
      const { path, text } = await documents.read(candidate);
      return text === undefined ? undefined : parseSkill(path, text, warn);
    });

  for (const source of sources) {
    const candidates = (await tolerate(source, warn, () => candidatesIn(documents, source, warn))) ?? [];
    for (const skill of await pLimit(READS_AT_ONCE).map(candidates, load))
      if (skill) skills.set(skill.about.name, skill);
  }
  return { skills: [...skills.values()], problems: [...problems].sort() };
}
