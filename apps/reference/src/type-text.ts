import {
  type DeclarationReflection,
  type ReferenceType,
  type Reflection,
  ReflectionKind,
  type SignatureReflection,
  type SomeType,
  type TypeParameterReflection,
} from "typedoc";
import { commentOf, declarationOf, type Exported, fieldsOf } from "./members.ts";

/** Types of other packages whose arguments are always the defaults, which the compiler spells out. */
const PLAIN =
  /Message(Chunk)?$|StateGraph$|^(BaseChatModel|BaseCheckpointSaver|Interrupt|Pregel|RunnableConfig|Uint8Array)$/;

/** What each type parameter stands for inside an alias that is being written out. */
type Bindings = ReadonlyMap<string, Bound>;
type Bound = [type: SomeType, bindings: Bindings];

/** A type parameter that only carries the inferred state and context. The reference shows its usual value instead. */
const usualValue = (parameter: TypeParameterReflection): SomeType | undefined =>
  parameter.parent?.isSignature() && !parameter.default ? undefined : (parameter.type ?? parameter.default);

/** A type that computes another, which its comment explains better than its source does. */
export const isComputed = ({ type }: DeclarationReflection): boolean =>
  /conditional|mapped/.test(type?.type ?? "") || String(type).includes("ReturnType<");

/** Writes types for a reader, and notes which of ours the text names. */
export class TypeWriter {
  readonly mentions = new Set<DeclarationReflection>();
  readonly #exported: Exported;

  constructor(exported: Exported) {
    this.#exported = exported;
  }

  /** An alias with no export and no comment is mere shorthand, so it is written out where it is used. */
  isShorthand(subject: DeclarationReflection): boolean {
    return !this.#exported.has(subject) && !commentOf(subject) && !isComputed(subject);
  }

  /** Follows shorthand, type parameters and `Type["key"]` to what they stand for. */
  #resolve(type: SomeType, bindings: Bindings = new Map()): Bound {
    if (type.type === "indexedAccess" && type.indexType.type === "literal") {
      const { value } = type.indexType;
      const field = fieldsOf(this.#resolve(type.objectType, bindings)[0]).find(({ name }) => name === value);
      if (field?.type) return this.#resolve(field.type);
    }
    if (type.type !== "reference") return [type, bindings];
    if (type.refersToTypeParameter) {
      const bound = bindings.get(type.name);
      const usual = type.reflection?.isTypeParameter() ? usualValue(type.reflection) : undefined;
      return bound ? this.#resolve(...bound) : usual ? this.#resolve(usual, bindings) : [type, bindings];
    }
    const alias = declarationOf(type);
    if (!alias?.type || !alias.kindOf(ReflectionKind.TypeAlias) || !this.isShorthand(alias)) return [type, bindings];
    const given = (type.typeArguments ?? []).map((each, at): [string, Bound] => [
      alias.typeParameters?.[at]?.name ?? "",
      [each, bindings],
    ]);
    return this.#resolve(alias.type, new Map(given));
  }

  /** `within` names the kinds of type that need parentheses in this place. */
  text(given: SomeType | undefined, outer?: Bindings, within?: RegExp): string {
    if (!given) return "unknown";
    const [type, bindings] = this.#resolve(given, outer);
    const kind = type.type === "reflection" && type.declaration.signatures ? "function" : type.type;
    const text = this.#bare(type, bindings);
    return within?.test(kind) ? `(${text})` : text;
  }

  /** A signature, as a declaration if it has a name, and otherwise as a function type. */
  call(name: string, signature: SignatureReflection, bindings?: Bindings): string {
    const list = (signature.parameters ?? []).map(({ name, flags, defaultValue, type }) => {
      const label = `${flags.isRest ? "..." : ""}${name.replace("__namedParameters", "options").replace(/^_/, "")}`;
      return `${label}${flags.isOptional || defaultValue ? "?" : ""}: ${this.text(type, bindings)}`;
    });
    const head = `${name}${this.generics(signature)}(${list.join(", ")})`;
    return name.startsWith("new ") ? head : `${head}${name ? ":" : " =>"} ${this.text(signature.type, bindings)}`;
  }

  /** The type parameters that the text keeps. */
  generics({ typeParameters = [] }: Reflection & { typeParameters?: TypeParameterReflection[] }): string {
    const kept = typeParameters.filter((each) => !usualValue(each));
    const list = kept.map(({ name, type }) => (type ? `${name} extends ${this.text(type)}` : name));
    return list.length > 0 ? `<${list.join(", ")}>` : "";
  }

  /** The type of a field or a method. A method has one for each overload. */
  member({ signatures, type, getSignature }: DeclarationReflection, bindings?: Bindings): string[] {
    return (
      signatures?.map((each) => this.call("", each, bindings)) ?? [this.text(type ?? getSignature?.type, bindings)]
    );
  }

  #bare(type: SomeType, bindings: Bindings): string {
    const text = (each: SomeType | undefined, within?: RegExp): string => this.text(each, bindings, within);
    switch (type.type) {
      case "array":
        return `${text(type.elementType, /union|intersection|function|typeOperator/)}[]`;
      case "indexedAccess":
        return `${text(type.objectType)}[${text(type.indexType)}]`;
      case "intersection": {
        const parts = type.types.map((each) => text(each, /union|function/));
        const telling = [...new Set(parts)].filter((each) => !/^(unknown|object|\{\})$/.test(each));
        return (telling.length > 0 ? telling : parts.slice(0, 1)).join(" & ");
      }
      case "namedTupleMember":
        return `${type.name}${type.isOptional ? "?" : ""}: ${text(type.element)}`;
      case "predicate":
        return `${type.name} is ${text(type.targetType)}`;
      case "reference":
        return this.#reference(type, bindings);
      case "reflection":
        return this.#object(type.declaration, bindings);
      case "tuple":
        return `[${type.elements.map((each) => text(each)).join(", ")}]`;
      case "typeOperator":
        return `${type.operator} ${text(type.target)}`;
      case "union": {
        // The compiler lists a union in the order in which it met the parts, which a change in any file can alter.
        const key = (part: string): string => part.replace(/^(null|undefined)$/, "~$1");
        // A conditional part adds something only for a type argument, which the comment explains.
        const parts = new Set(
          type.types.filter((each) => each.type !== "conditional").map((each) => text(each, /function/)),
        );
        parts.delete("never");
        return [...parts].sort((a, b) => (key(a) < key(b) ? -1 : 1)).join(" | ");
      }
      default:
        return String(type);
    }
  }

  /** True for `unknown`, and for what is computed from it alone, such as the state of a middleware that declares none. */
  #isUnknown(given: SomeType, outer: Bindings): boolean {
    const [type, bindings] = this.#resolve(given, outer);
    if (type.type !== "reference") return String(type) === "unknown";
    const named = declarationOf(type);
    const [only, ...more] = type.typeArguments ?? [];
    const computes = named ? isComputed(named) : type.name === "Partial";
    return computes && only !== undefined && more.length === 0 && this.#isUnknown(only, bindings);
  }

  #reference(type: ReferenceType, bindings: Bindings): string {
    if (this.#isUnknown(type, bindings)) return "unknown";
    const named = declarationOf(type);
    if (named) this.mentions.add(named);
    const isTelling = (argument: SomeType, at: number): boolean => {
      const parameter = named?.typeParameters?.[at];
      if (named && isComputed(named))
        return !/^(undefined|unknown)$/.test(String(this.#resolve(argument, bindings)[0]));
      return parameter ? !usualValue(parameter) : !PLAIN.test(type.name);
    };
    const list = (type.typeArguments ?? []).filter(isTelling).map((each) => this.text(each, bindings));
    return `${named?.name ?? type.name}${list.length > 0 ? `<${list.join(", ")}>` : ""}`;
  }

  #object({ signatures: [call] = [], children = [] }: DeclarationReflection, bindings: Bindings): string {
    if (call)
      return `${call.kindOf(ReflectionKind.ConstructorSignature) ? "new " : ""}${this.call("", call, bindings)}`;
    const fields = children.map(
      (each) => `${each.name}${each.flags.isOptional ? "?" : ""}: ${this.member(each, bindings)[0]}`,
    );
    return fields.length > 0 ? `{ ${fields.join("; ")} }` : "{}";
  }
}
