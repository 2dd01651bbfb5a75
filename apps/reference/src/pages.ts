import Slugger from "github-slugger";
import { type DeclarationReflection, ReferenceReflection, type Reflection, ReflectionKind } from "typedoc";
import type { EntryPoint } from "./read.ts";
import { commentOf, type Section, sectionOf } from "./section.ts";

const NOTE = "<!-- `npm run docs` makes this page from the doc comments. Edit those. -->";
const GROUPS = ["Functions", "Classes", "Constants", "Types", "Other names", "Types that are not exported"] as const;

interface Item extends Section {
  file: string;
  group: (typeof GROUPS)[number];
  anchor?: string;
}

function groupOf(subject: DeclarationReflection): Item["group"] {
  if (subject instanceof ReferenceReflection) return "Other names";
  if (subject.kindOf(ReflectionKind.Function)) return "Functions";
  if (subject.kindOf(ReflectionKind.Class)) return "Classes";
  return subject.kindOf(ReflectionKind.Variable) ? "Constants" : "Types";
}

/** Leaves out the types that only compute other types, and the values that a `typeof` names. */
function isWorthShowing(subject: DeclarationReflection): boolean {
  if (subject.kindOf(ReflectionKind.ClassOrInterface)) return true;
  if (!subject.kindOf(ReflectionKind.TypeAlias) || /conditional|mapped/.test(subject.type?.type ?? "")) return false;
  return !subject.typeParameters || commentOf(subject) !== "";
}

/** Every export, and each type that they lead to. Such a type goes on the first page that needs it. */
function itemsOf(entryPoints: EntryPoint[]): Map<DeclarationReflection, Item> {
  const exported = new Set<Reflection>(entryPoints.flatMap(({ exports }) => exports));
  const items = new Map<DeclarationReflection, Item>();
  const add = (subject: DeclarationReflection, file: string, group: Item["group"]): void => {
    const section = sectionOf(subject, exported);
    items.set(subject, { ...section, file, group });
    for (const each of section.mentions) {
      if (!exported.has(each) && !items.has(each) && isWorthShowing(each)) add(each, file, GROUPS[5]);
    }
  };
  for (const { file, exports } of entryPoints) for (const each of exports) add(each, file, groupOf(each));
  return items;
}

/** The Markdown of each page, by file name. */
export function pagesOf(entryPoints: EntryPoint[]): Map<string, string> {
  const items = itemsOf(entryPoints);
  const sorted = [...items].sort(([a], [b]) => a.name.localeCompare(b.name, "en"));
  const itemsIn = (file: string, group: string) => sorted.filter(([, it]) => it.file === file && it.group === group);
  for (const { file } of entryPoints) {
    const slugger = new Slugger();
    for (const [{ name }, item] of GROUPS.flatMap((group) => itemsIn(file, group))) item.anchor = slugger.slug(name);
  }

  const links = (subjects: Iterable<DeclarationReflection>, from: string): string =>
    [...subjects]
      .flatMap((subject) => {
        const item = items.get(subject);
        return item ? `[${subject.name}](${item.file === from ? "" : item.file}#${item.anchor})` : [];
      })
      .join(", ");

  function entry([subject, { text, mentions, file }]: [DeclarationReflection, Item]): string {
    const see = links(mentions, file);
    if (subject instanceof ReferenceReflection) return `### ${subject.name}\n\nThe same as ${see}.`;
    return [`### ${subject.name}`, text, see && `See ${see}.`].filter(Boolean).join("\n\n");
  }

  function page({ specifier, file }: EntryPoint): string[] {
    const groups = GROUPS.filter((group) => itemsIn(file, group).length > 0);
    return [`# ${specifier}`, ...groups.flatMap((group) => [`## ${group}`, ...itemsIn(file, group).map(entry)])];
  }

  const index = [
    "# Reference",
    "Each page lists what one entry point exports, with its options and their defaults. A `?` marks what may be left out.",
    "See also the [error codes](../errors.md) and the [limits](../limits.md).",
    ...entryPoints.flatMap(({ specifier, file }) => {
      const values = GROUPS.slice(0, 3).flatMap((group) => itemsIn(file, group).map(([subject]) => subject));
      return [`## [${specifier}](${file})`, links(values, "README.md")];
    }),
  ];
  const pages = [["README.md", index] as const, ...entryPoints.map((each) => [each.file, page(each)] as const)];
  return new Map(pages.map(([file, parts]) => [file, `${[NOTE, ...parts].join("\n\n")}\n`]));
}
