import { relative } from "node:path";
import type { DeclarationReflection } from "typedoc";
import type { EntryPoint } from "./read.ts";
import { type Section, sectionOf } from "./section.ts";

/** One name in the reference. */
export interface Item extends Section {
  subject: DeclarationReflection;
  /** The page that it is on. */
  file: string;
  isExported: boolean;
}

/** The file that declares something, from the root of the repository. */
export const pathOf = (subject: DeclarationReflection): string =>
  relative(".", subject.sources?.[0]?.fullFileName ?? ".").replaceAll("\\", "/");

/** Every export, and each type that they lead to. Such a type goes on the first page that needs it. */
export function itemsOf(entryPoints: EntryPoint[]): Item[] {
  const exported = new Set(entryPoints.flatMap(({ exports }) => exports));
  const byName = new Map([...exported].map((each) => [each.name, each]));
  const items = new Map<DeclarationReflection, Item>();
  const add = (subject: DeclarationReflection, file: string): void => {
    const section = sectionOf(subject, exported);
    // An export may narrow an inner type of the same name, as `RunConfig` does. A reader needs only the export.
    const mentions = new Set(
      [...section.mentions].map((each) => (exported.has(each) ? each : (byName.get(each.name) ?? each))),
    );
    items.set(subject, { ...section, mentions, subject, file, isExported: exported.has(subject) });
    for (const each of mentions) if (!exported.has(each) && !items.has(each)) add(each, file);
  };
  for (const { file, exports } of entryPoints) for (const each of exports) add(each, file);
  return [...items.values()];
}
