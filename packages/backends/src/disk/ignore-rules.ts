import { mkdtemp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { linesOf } from "../text.ts";
import { contains, type Location, withSlashes } from "./root.ts";

/** From the root down to a folder's parent. What lies above the root is not the workspace's. */
function foldersAbove(real: string, root: string): string[] {
  return real === root || !contains(root, real) ? [] : [...foldersAbove(dirname(real), root), dirname(real)];
}

/** A folder's rules as they would be written at the root. A slash before a rule's end ties it to its folder. */
async function rulesIn(folder: string, root: string): Promise<string[]> {
  const file = join(folder, ".gitignore");
  if (!(await stat(file).catch(() => undefined))?.isFile()) return [];
  const prefix = withSlashes(relative(root, folder)).replace(/[\\*?[\]{}]/g, "\\$&");
  return linesOf(await readFile(file, "utf8")).map((rule) => {
    if (prefix === "" || rule.startsWith("#") || !/\/./.test(rule.trimEnd())) return rule;
    return rule.replace(/^(!?)\/?/, (_, negation) => `${negation}/${prefix}/`);
  });
}

/**
 * Gives `search` the flags that apply the .gitignore files above its folder. ripgrep's own look upward
 * would not stop at the root, and it anchors every file that it is given at its working directory.
 */
export async function withRulesAbove<T>({ real, root }: Location, search: (flags: string[]) => Promise<T>): Promise<T> {
  const rules = (await Promise.all(foldersAbove(real, root).map((folder) => rulesIn(folder, root)))).flat();
  if (rules.length === 0) return search([]);
  const scratch = await mkdtemp(join(tmpdir(), "keelson-ignore-"));
  try {
    await writeFile(join(scratch, "rules"), rules.join("\n"));
    return await search([`--ignore-file=${join(scratch, "rules")}`]);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
