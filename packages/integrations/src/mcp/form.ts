// A server's form as questions that take a line of text, and those lines as the values that the form wants.
import { argumentProblem, type Tool } from "@keelson/engine";

interface Options {
  enum?: string[];
  enumNames?: string[];
  oneOf?: { const: string; title?: string }[];
  anyOf?: { const: string; title?: string }[];
}

/** One field of a form. The protocol allows only text, numbers, yes or no, and one or more of a list. */
export interface Field extends Options {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  items?: Options;
}

export type Value = string | number | boolean | string[];

/** Each choice's label, and its value. */
export function choicesOf(field: Field): [label: string, value: string | boolean][] {
  if (field.type === "boolean")
    return [
      ["Yes", true],
      ["No", false],
    ];
  const { enum: values = [], enumNames = [], oneOf, anyOf } = field.items ?? field;
  const titled = (oneOf ?? anyOf)?.map(({ const: value, title = value }): [string, string] => [title, value]);
  return titled ?? values.map((value, at) => [enumNames[at] ?? value, value]);
}

export function labelOf(name: string, field: Field, required: boolean): string {
  const notes = [
    field.description,
    field.type === "array" && "several, with commas between",
    field.default !== undefined ? `default ${field.default}` : !required && "optional",
  ].filter(Boolean);
  return `${field.title ?? name}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}

function choose(field: Field, typed: string): unknown {
  const choices = choicesOf(field);
  const plain = (text: unknown): string => String(text).normalize("NFKC").trim().toLowerCase();
  const word = field.type === "boolean" ? plain(typed).replace(/^y$/, "yes").replace(/^n$/, "no") : plain(typed);
  const named =
    choices.find(([label]) => label === typed) ?? choices.find((choice) => choice.map(plain).includes(word));
  return (named ?? choices[Number(word) - 1])?.[1];
}

function convert(field: Field, typed: string): unknown {
  if (field.type === "number" || field.type === "integer") return Number(typed.normalize("NFKC"));
  if (field.type !== "array") return choicesOf(field).length > 0 ? choose(field, typed) : typed;
  return (choose(field, typed) === undefined ? typed.split(/[,，、]/) : [typed]).map((each) => choose(field, each));
}

/** The value that a line stands for, or why it will not do. */
export async function readAnswer(
  name: string,
  field: Field,
  typed: string,
): Promise<{ value?: Value; problem?: string }> {
  const value = convert(field, typed);
  if ([value].flat().includes(undefined)) return { problem: "That is not one of the choices" };
  if (Number.isNaN(value)) return { problem: "That is not a number" };
  const schema: object = { type: "object", properties: { [name]: field } };
  const problem = await argumentProblem({ schema } as Tool, { [name]: value });
  return problem ? { problem } : { value: value as Value };
}
