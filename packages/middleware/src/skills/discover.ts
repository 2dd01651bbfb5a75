import { posix } from "node:path";
import pLimit from "p-limit";
import type { Documents } from "../knowledge/index.ts";
import { parseSkill, type Skill } from "./skill-file.ts";

const SKILL_FILE = "SKILL.md";
const MAX_FOLDERS = 2_000;
const READS_AT_ONCE = 32;

export const isSkillFile = (path: string): boolean => /(^|\/)skill\.md$/i.test(path);

/** A source is one skill, by its folder or its file, or a folder of skills' folders. */
async function candidatesIn({ list }: Documents, source: string, warn: (message: string) => void): Promise<string[]> {
  if (isSkillFile(source)) return [source];
  const paths = await list(source);
  const own = paths.find(isSkillFile);
  if (own) return [own];
  const folders = paths.filter((path) => path.endsWith("/") && !/^\.|^node_modules$/.test(posix.basename(path)));
  if (folders.length > MAX_FOLDERS) warn(`Only the first ${MAX_FOLDERS} folders of ${source} are searched for skills.`);
  return folders.slice(0, MAX_FOLDERS).map((folder) => folder + SKILL_FILE);
}

/** The skills of all sources. Of two with one name, the one from the later source wins. */
export async function discoverSkills(documents: Documents, sources: readonly string[]): Promise<Skill[]> {
  const { read, skip, problems } = documents;
  const warn = (message: string): void => void problems.push(message);
  const load = (candidate: string): Promise<Skill | undefined> =>
    read(candidate)
      .then(({ path, text }) => (text === undefined ? undefined : parseSkill(path, text, warn)))
      .catch((error) => skip(candidate, error));

  const skills = new Map<string, Skill>();
  for (const source of sources) {
    const paths = await candidatesIn(documents, source, warn).catch((error) => skip(source, error) ?? []);
    for (const skill of await pLimit(READS_AT_ONCE).map(paths, load)) if (skill) skills.set(skill.about.name, skill);
  }
  return [...skills.values()];
}
