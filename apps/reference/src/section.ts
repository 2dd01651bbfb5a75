import { markdownTable } from "markdown-table";
import { type DeclarationReflection, ReferenceReflection, ReflectionKind, type SomeType } from "typedoc";
import { commentOf, declarationOf, type Exported, fieldsOf, ownMembersOf, parentsOf, partsOf } from "./members.ts";
import { isComputed, TypeWriter } from "./type-text.ts";

/** What the reference says of one name. */
export interface Section {
  text: string;
  /** The types of ours that the text names. */
  mentions: Set<DeclarationReflection>;
  /** The members that its table lists. */
  members: DeclarationReflection[];
}

export const code = (text: string): string => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``);
const cell = (text: string): string =>
  text
    .replace(/^- /, "• ")
    .replace(/\n+- /g, "<br>• ")
    .replace(/\s*\n\s*/g, " ")
    .replaceAll("|", "\\|");
export const table = (head: string[], rows: string[][]): string =>
  rows.length > 0 ? markdownTable([head, ...rows.map((row) => row.map(cell))], { alignDelimiters: false }) : "";

/** `State` and `Update`, as the compiler spells them in a member that is inherited. */
const SPELLED_OUT = /Base(State|Update) & Record<string, unknown>/g;

const isObject = (type: SomeType): boolean => type.type === "reflection" && fieldsOf(type).length > 0;

/** The commented fields of the object types that are written inside a type, such as `{ force?: boolean }`. */
function innerFieldsOf(type: SomeType | undefined): DeclarationReflection[] {
  if (type?.type === "union" || type?.type === "intersection") return type.types.flatMap(innerFieldsOf);
  if (type?.type === "array") return innerFieldsOf(type.elementType);
  return type && isObject(type) ? fieldsOf(type).filter(commentOf) : [];
}

/** Splits an alias into the fields that a table can list, the object types that it is one of, and the rest. */
function splitAlias(type: SomeType | undefined, writer: TypeWriter) {
  const isListed = (part: SomeType): boolean => {
    const named = declarationOf(part);
    return named ? writer.isShorthand(named) && named.kindOf(ReflectionKind.Interface) : isObject(part);
  };
  const parts = partsOf(type);
  const choice = parts.find((part) => part.type === "union" && part.types.some((each) => partsOf(each).some(isObject)));
  return {
    fields: parts.filter(isListed).flatMap(fieldsOf),
    variants: choice?.type === "union" ? choice.types : [],
    rest: parts.filter((part) => part !== choice && !isListed(part)),
  };
}

/** The row of a member, and those of the fields inside its type. */
function rowsOf(member: DeclarationReflection, writer: TypeWriter, prefix = ""): string[][] {
  const label = `${member.flags.isStatic ? "static " : prefix}${member.name}`;
  const types = writer.member(member).map((each) => code(each.replace(SPELLED_OUT, "$1")));
  // In an intersection, the compiler has spelled out a type that has its own table.
  const inner = member.type?.type === "intersection" ? [] : innerFieldsOf(member.type);
  return [
    [code(`${label}${member.flags.isOptional ? "?" : ""}`), types.join(" or "), commentOf(member)],
    ...inner.flatMap((each) => rowsOf(each, writer, `${label}.`)),
  ];
}

/** The forms that a union can take, with the comments on their fields if there are any. */
function variantTable(title: string, variants: SomeType[], writer: TypeWriter): string {
  const noteOn = (field: DeclarationReflection): string => `${code(field.name)}: ${commentOf(field)}`;
  const rows = variants.map((each) => [code(writer.text(each)), innerFieldsOf(each).map(noteOn).join(" ")]);
  const head = rows.some(([, note]) => note) ? [title, "Meaning"] : [title];
  const cells = rows.map((row) => row.slice(0, head.length));
  return table(head, cells);
}

/** A name's declaration, its comment, and a table of its members. */
export function sectionOf(subject: DeclarationReflection, exported: Exported): Section {
  if (subject instanceof ReferenceReflection) {
    return { text: "", mentions: new Set([subject.getTargetReflectionDeep() as DeclarationReflection]), members: [] };
  }
  if (isComputed(subject)) return { text: commentOf(subject), mentions: new Set(), members: [] };
  const writer = new TypeWriter(exported);
  const { name, type, signatures = [], children = [] } = subject;
  const { fields, variants, rest } = splitAlias(type, writer);
  const generics = writer.generics(subject);
  const showsType = fields.length + variants.length === 0 || generics !== "";
  const declared = subject.kindOf(ReflectionKind.Variable) ? `const ${name}:` : `type ${name}${generics} =`;
  const maker = children.find((each) => exported.has(subject) && each.kindOf(ReflectionKind.Constructor));
  const constructors = maker?.signatures ?? [];

  const declaration = [
    ...signatures.map((each) => writer.call(name, each)),
    ...constructors.map((each) => writer.call(`new ${name}`, each)),
    ...(type && showsType ? [`${declared} ${writer.text(type)}`] : []),
  ];
  const parents = new Set([...parentsOf(subject, exported), ...(showsType ? [] : rest)].map((it) => writer.text(it)));
  parents.delete("unknown");
  const members = [...ownMembersOf(subject, exported), ...fields];
  const argumentRows = signatures
    .flatMap(({ parameters = [] }) => parameters)
    .flatMap(({ name, type }) => innerFieldsOf(type).flatMap((each) => rowsOf(each, writer, `${name}.`)));
  const parts = [
    declaration.length > 0 && `\`\`\`ts\n${declaration.join("\n")}\n\`\`\``,
    commentOf(subject),
    ...new Set(constructors.map(commentOf)),
    parents.size > 0 && `It has the members of ${[...parents].map(code).join(" and ")}.`,
    table(["Name", "Type", "Meaning"], [...argumentRows, ...members.flatMap((each) => rowsOf(each, writer))]),
    variantTable(members.length > 0 ? "With the fields of one of" : "One of", variants, writer),
  ];
  writer.mentions.delete(subject);
  return { text: parts.filter(Boolean).join("\n\n"), mentions: writer.mentions, members };
}
