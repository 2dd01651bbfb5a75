import type { Stats } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { asFolder, byPath } from "../paths.ts";
import type { FileInfo } from "../protocol.ts";
import type { Location, Root } from "./root.ts";

export function infoOf(path: string, stats: Stats): FileInfo {
  const modified_at = stats.mtime.toISOString();
  if (stats.isDirectory()) return { path: asFolder(path), is_dir: true, modified_at };
  return { path, is_dir: false, size: stats.size, modified_at };
}

export async function listFolder(root: Root, at: Location): Promise<FileInfo[]> {
  const all = await readdir(at.real, { withFileTypes: true });
  const shown = all.filter(({ name }) => !root.excludes?.(join(at.real, name)));
  const entries = shown.map(async (entry): Promise<FileInfo> => {
    const path = asFolder(at.path) + entry.name;
    try {
      const real = entry.isSymbolicLink() ? (await root.locate(path)).real : `${at.real}/${entry.name}`;
      return infoOf(path, await stat(real));
    } catch {
      // A link that dangles or leads outside shows its name, and nothing of its target.
      return { path, is_dir: false };
    }
  });
  return (await Promise.all(entries)).sort(byPath);
}
