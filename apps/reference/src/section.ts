import { markdownTable } from "markdown-table";
import {
  DeclarationReflection,
  makeRecursiveVisitor,
  ReferenceReflection,
  type Reflection,
  ReflectionKind,
  type SignatureReflection,
  type SomeType,
  UnknownType,
} from "typedoc";

/** What the reference says of one name. */
export interface Section {
  text: string;
  /** The types of ours that the text names. */
  mentions: Set<DeclarationReflection>;
}

/** Types of other packages whose arguments are always the defaults, which the compiler spells out. */
const PLAIN = /Message(Chunk)?$|StateGraph$|^(BaseChatModel|BaseCheckpointSaver|Pregel|RunnableConfig|Uint8Array)$/;

const code = (text: string): string => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``);
const cell = (text: string): string =>
  text
    .replace(/\n+- /g, "<br>• ")
    .replace(/\s*\n\s*/g, " ")
    .replaceAll("|", "\\|");
const table = (head: string[], rows: string[][]): string =>
  rows.length > 0 ? markdownTable([head, ...rows.map((row) => row.map(cell))], { alignDelimiters: false }) : "";

export function commentOf(reflection: Reflection): string {
  const signatures = reflection instanceof DeclarationReflection ? reflection.getAllSignatures() : [];
  const comment = [reflection, ...signatures].find((each) => each.comment?.summary.length)?.comment;
  return comment?.summary.map(({ text }) => text).join("") ?? "";
}

/** The fields of an object type, or of the object types in an intersection. */
function fieldsOf(type: SomeType | undefined): DeclarationReflection[] {
  if (type?.type === "intersection") return type.types.flatMap(fieldsOf);
  return type?.type === "reflection" ? (type.declaration.children ?? []) : [];
}

/** A member stands once: under the exported type that it comes from, if there is one. */
function isOwn(member: DeclarationReflection, exported: ReadonlySet<Reflection>): boolean {
  const origin = member.implementationOf ?? (member.getSignature ?? member).inheritedFrom ?? member.overwrites;
  if (member.name.startsWith("_") || member.kindOf(ReflectionKind.Constructor)) return false;
  if (!origin) return !member.flags.isInherited;
  const above = origin.reflection?.isSignature() ? origin.reflection.parent : origin.reflection;
  if (!(above instanceof DeclarationReflection)) return member.parent?.kindOf(ReflectionKind.Interface) === true;
  return !exported.has(above.parent as Reflection) && isOwn(above, exported);
}

/** A name's declaration, its comment, and a table of its members. */
export function sectionOf(subject: DeclarationReflection, exported: ReadonlySet<Reflection>): Section {
  if (subject instanceof ReferenceReflection) {
    return { text: "", mentions: new Set([subject.getTargetReflectionDeep() as DeclarationReflection]) };
  }
  const mentions = new Set<DeclarationReflection>();
  const visitor = makeRecursiveVisitor({
    reference(type) {
      if (PLAIN.test(type.name)) type.typeArguments = undefined;
      if (!(type.reflection instanceof DeclarationReflection)) return;
      mentions.add(type.reflection);
      // The arguments of these types only carry the inferred state and context, and would bury the rest.
      const { typeParameters = [] } = type.reflection;
      const isInferred = typeParameters.every((each) => each.default || each.type);
      if (isInferred && type.typeArguments?.[0]?.type !== "literal") type.typeArguments = undefined;
    },
    union({ types }) {
      // The compiler lists a union in the order in which it met the parts, which a change in any file can alter.
      const key = (type: SomeType): string => String(type).replace(/^(null|undefined)$/, "~$1");
      types.sort((a, b) => (key(a) < key(b) ? -1 : 1));
    },
    reflection({ declaration }) {
      for (const field of declaration.children ?? []) {
        const [method] = field.signatures ?? [];
        if (method) field.type = new UnknownType(callText("", method));
        else typeText(field.type);
      }
      for (const signature of declaration.signatures ?? []) callText("", signature);
    },
  });

  function typeText(type: SomeType | undefined): string {
    type?.visit(visitor);
    return String(type ?? "unknown").replace(/Base(State|Update) & Record<string, unknown> & /g, "$1 & ");
  }

  function callText(name: string, { parameters = [], type }: SignatureReflection): string {
    const list = parameters.map(({ name, flags, defaultValue, type }) => {
      const label = `${flags.isRest ? "..." : ""}${name.replace("__namedParameters", "options")}`;
      return `${label}${flags.isOptional || defaultValue ? "?" : ""}: ${typeText(type)}`;
    });
    const head = `${name}(${list.join(", ")})`;
    return name.startsWith("new ") ? head : `${head}${name ? ":" : " =>"} ${typeText(type)}`;
  }

  function row(member: DeclarationReflection): string[] {
    const name = `${member.flags.isStatic ? "static " : ""}${member.name}${member.flags.isOptional ? "?" : ""}`;
    const types = member.signatures?.map((each) => callText("", each)) ?? [
      typeText(member.type ?? member.getSignature?.type),
    ];
    return [code(name), types.map(code).join(" or "), commentOf(member)];
  }

  const { name, type, children = [], typeParameters } = subject;
  const variants = type?.type === "union" && type.types.some((each) => fieldsOf(each).length > 0) ? type.types : [];
  const parents = [...(subject.extendedTypes ?? []), ...(subject.implementedTypes ?? [])].filter(
    (each) =>
      each.type === "reference" && (each.reflection ? exported.has(each.reflection) : !/^(Pick|Omit)$/.test(each.name)),
  );
  const constructors = children.find((each) => each.kindOf(ReflectionKind.Constructor))?.signatures ?? [];
  const generics = typeParameters ? `<${typeParameters.map((each) => each.name).join(", ")}>` : "";
  const declared = subject.kindOf(ReflectionKind.Variable) ? `const ${name}:` : `type ${name}${generics} =`;
  const declaration = [
    ...(subject.signatures ?? []).map((each) => callText(name, each)),
    ...(exported.has(subject) ? constructors : []).map((each) => callText(`new ${name}`, each)),
    ...(type && variants.length === 0 ? [`${declared} ${typeText(type)}`] : []),
  ];
  const members = [...children, ...fieldsOf(type).filter(commentOf)].filter((each) => isOwn(each, exported));
  const parts = [
    declaration.length > 0 && `\`\`\`ts\n${declaration.join("\n")}\n\`\`\``,
    commentOf(subject),
    parents.length > 0 && `It has the members of ${parents.map((each) => code(typeText(each))).join(" and ")}.`,
    table(["Name", "Type", "Meaning"], members.map(row)),
    table(
      ["One of", "Meaning"],
      variants.map((each) => [code(typeText(each)), fieldsOf(each).map(commentOf).join(" ").trim()]),
    ),
  ];
  mentions.delete(subject);
  return { text: parts.filter(Boolean).join("\n\n"), mentions };
}
