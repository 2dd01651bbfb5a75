import Slugger from "github-slugger";
import { type DeclarationReflection, ReferenceReflection, ReflectionKind } from "typedoc";
import { type Item, pathOf } from "./items.ts";
import { commentOf } from "./members.ts";
import type { EntryPoint } from "./read.ts";
import { code, table } from "./section.ts";

const NOTE = "<!-- `npm run docs` makes this page from the doc comments. Edit those. -->";

/** The main page is long, so it is divided by where each name is declared. The first pattern that matches decides. */
const TOPICS: [title: string, path: RegExp][] = [
  ["Agents", /^packages\/agent\/(?!.*deepagents-names)/],
  ["Built-in middleware", /^packages\/(middleware|providers)\//],
  ["Backends", /^packages\/backends\//],
  ["Tools, hooks and runs", /^packages\/(?!agent)/],
  ["Names from deepagents", /./],
];

const isAlias = ({ subject }: Item): boolean => subject instanceof ReferenceReflection;
const isValue = (item: Item): boolean =>
  item.isExported && item.subject.kindOf([ReflectionKind.Function, ReflectionKind.Class, ReflectionKind.Variable]);
const firstSentence = (text: string): string => text.split(/(?<=\.)\s+(?=[A-Z`])|\n\n/)[0] ?? "";

const topicOf = ({ subject }: Item) => TOPICS.find(([, path]) => path.test(pathOf(subject)))?.[0];

/** The values by name, each followed by its options, and then the other types by name. */
function inReadingOrder(items: Item[]): Item[] {
  const sorted = items.toSorted((a, b) => a.subject.name.localeCompare(b.subject.name, "en"));
  const optionsOf = ({ mentions }: Item): Item[] =>
    sorted.filter(({ subject }) => mentions.has(subject) && subject.name.endsWith("Options"));
  return [...new Set([...sorted.filter(isValue).flatMap((each) => [each, ...optionsOf(each)]), ...sorted])];
}

/** The items of one page under their headings, in the order in which they stand. */
function outlineOf(items: Item[]): [topic: string, items: Item[]][] {
  const ordered = inReadingOrder(items.filter((each) => !isAlias(each)));
  const topics = items[0]?.file === "keelson.md" ? TOPICS.map(([title]) => title) : [""];
  return topics.map((topic) => [topic, ordered.filter((each) => !topic || topicOf(each) === topic)]);
}

/** The Markdown of each page, by file name. */
export function pagesOf(entryPoints: EntryPoint[], items: Item[]): Map<string, string> {
  const itemsIn = (file: string): Item[] => items.filter((each) => each.file === file);
  const addresses = new Map<DeclarationReflection, [file: string, anchor: string]>();
  for (const { file } of entryPoints) {
    const slugger = new Slugger();
    for (const { subject } of outlineOf(itemsIn(file)).flatMap(([, each]) => each)) {
      addresses.set(subject, [file, slugger.slug(subject.name)]);
    }
  }

  function link(subject: DeclarationReflection, from: string): string {
    const [file, anchor] = addresses.get(subject) ?? [];
    return `[${subject.name}](${file === from ? "" : file}#${anchor})`;
  }

  function entry({ subject, text, mentions, file, isExported }: Item, heading: string): string {
    const see = [...mentions].map((each) => link(each, file)).join(", ");
    const footer = [!isExported && "This type is not exported.", see && `See ${see}.`].filter(Boolean).join(" ");
    return [`${heading} ${subject.name}`, text, footer].filter(Boolean).join("\n\n");
  }

  function page({ specifier, file, summary }: EntryPoint): string[] {
    const aliases = itemsIn(file)
      .filter(isAlias)
      .flatMap(({ subject, mentions }) => [...mentions].map((each) => [code(subject.name), link(each, file)]));
    return [
      `# ${specifier}`,
      summary,
      "The [index](README.md) lists every function and class, and says how to read these pages.",
      ...outlineOf(itemsIn(file)).flatMap(([topic, listed]) => [
        topic && `## ${topic}`,
        ...listed.map((each) => entry(each, topic ? "###" : "##")),
      ]),
      ...(aliases.length > 0 ? ["## Other names", table(["Name", "The same as"], aliases)] : []),
    ];
  }

  function contents({ specifier, file, summary }: EntryPoint): string[] {
    const row = ({ subject }: Item): string[] => [link(subject, "README.md"), firstSentence(commentOf(subject))];
    return [
      `## [${specifier}](${file})`,
      summary,
      ...outlineOf(itemsIn(file)).flatMap(([topic, listed]) => [
        topic && `### ${topic}`,
        table(["Name", "What it is"], listed.filter(isValue).map(row)),
      ]),
    ];
  }

  const index = [
    "# Reference",
    "Each page describes what one import path exports, with every option and its default. A `?` marks what may be left " +
      "out. Type parameters that only carry your state and context are left out, and a type with no link comes from " +
      "LangChain, LangGraph or Node.js.",
    "See also the [glossary](../concepts.md#glossary), the [error codes](../errors.md) and the [limits](../limits.md).",
    ...entryPoints.flatMap(contents),
  ];
  const pages = [["README.md", index] as const, ...entryPoints.map((each) => [each.file, page(each)] as const)];
  return new Map(pages.map(([file, parts]) => [file, `${[NOTE, ...parts].filter(Boolean).join("\n\n")}\n`]));
}
