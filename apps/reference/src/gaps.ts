import { type DeclarationReflection, ReferenceReflection } from "typedoc";
import { type Item, pathOf } from "./items.ts";
import { commentOf } from "./members.ts";

const placeOf = (subject: DeclarationReflection): string => `${pathOf(subject)}:${subject.sources?.[0]?.line}`;

/** A line for each name and each option that the reference would show with no explanation. */
export function gapsOf(items: Item[]): string[] {
  const gaps = items.flatMap(({ subject, members }) => {
    if (subject instanceof ReferenceReflection) return [];
    const options = members.filter(({ flags }) => flags.isOptional || subject.name.endsWith("Options"));
    return [subject, ...options].filter((each) => !commentOf(each));
  });
  return [
    ...new Set(gaps.map((each) => `${placeOf(each)}: ${each.name} is in the reference, and needs a doc comment.`)),
  ];
}
