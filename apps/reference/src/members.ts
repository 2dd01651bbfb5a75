import { DeclarationReflection, type Reflection, ReflectionKind, type SomeType } from "typedoc";

/** The names that some entry point exports. */
export type Exported = ReadonlySet<Reflection>;

export function commentOf(reflection: Reflection): string {
  const signatures = reflection instanceof DeclarationReflection ? reflection.getAllSignatures() : [];
  const comment = [reflection, ...signatures].find((each) => each.comment?.summary.length)?.comment;
  return comment?.summary.map(({ text }) => text).join("") ?? "";
}

/** The declaration that a type names, if it is one of ours. */
export function declarationOf(type: SomeType | undefined): DeclarationReflection | undefined {
  return type?.type === "reference" && type.reflection instanceof DeclarationReflection ? type.reflection : undefined;
}

/** The parts of an intersection, or else the type itself. */
export const partsOf = (type: SomeType | undefined): SomeType[] =>
  type?.type === "intersection" ? type.types : type ? [type] : [];

/** Every member of a class, an interface or an object type, with those of the named types that it is made of. */
function membersOf(subject: DeclarationReflection): DeclarationReflection[] {
  return subject.children ?? partsOf(subject.type).flatMap(fieldsOf);
}

export function fieldsOf(type: SomeType): DeclarationReflection[] {
  const named = declarationOf(type);
  if (named) return membersOf(named);
  if (type.type === "intersection") return type.types.flatMap(fieldsOf);
  return type.type === "reflection" ? (type.declaration.children ?? []) : [];
}

/** The types that a reader is sent to for more members: exported ones, and those of other packages. */
export function parentsOf(subject: DeclarationReflection, exported: Exported): SomeType[] {
  return [...(subject.extendedTypes ?? []), ...(subject.implementedTypes ?? [])].flatMap((type) => {
    const named = declarationOf(type);
    if (named) return exported.has(named) ? [type] : parentsOf(named, exported);
    return type.type === "reference" && !/^(Pick|Omit|Partial)$/.test(type.name) ? [type] : [];
  });
}

/** A member that stands in for one of another package's class, whose own docs describe it. */
function overridesForeign(member: Reflection | undefined): boolean {
  const declared = member?.isSignature() ? member.parent : member;
  if (!(declared instanceof DeclarationReflection)) return false;
  if (declared.kindOf(ReflectionKind.Property) && commentOf(declared)) return false;
  const { overwrites, inheritedFrom } = declared.getSignature ?? declared;
  if (overwrites && !overwrites.reflection) return true;
  return overridesForeign((overwrites ?? inheritedFrom)?.reflection);
}

/** The members that a name's own table lists: all but those that one of its parents describes in the same words. */
export function ownMembersOf(subject: DeclarationReflection, exported: Exported): DeclarationReflection[] {
  const above = parentsOf(subject, exported).flatMap(fieldsOf);
  const isAbove = (member: DeclarationReflection): boolean =>
    above.some((each) => each.name === member.name && ["", commentOf(each)].includes(commentOf(member)));
  return (subject.children ?? []).filter(
    (each) =>
      !/^[_[]/.test(each.name) && !each.kindOf(ReflectionKind.Constructor) && !overridesForeign(each) && !isAbove(each),
  );
}
