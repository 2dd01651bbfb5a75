import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { UsageError } from "../exit.ts";
import { nearest } from "./nearest.ts";
import { readSettingsFile } from "./read-text.ts";
import { type Config, configSchema, keysAt } from "./schema.ts";

const QUOTES = 'Put keys and text in straight double quotes, as in "model": "offline".';
const SYNTAX_FIXES: Record<string, string> = {
  InvalidSymbol: QUOTES,
  PropertyNameExpected: QUOTES,
  InvalidEscapeCharacter: "Write a backslash twice, or use / in a path.",
  InvalidUnicode: "Write a backslash twice, or use / in a path.",
  UnexpectedEndOfString: "Close the text with a double quote.",
  CommaExpected: "Add a comma before this.",
  ColonExpected: "Add a colon after the key.",
  CloseBraceExpected: "Add the missing }.",
  CloseBracketExpected: "Add the missing ].",
  EndOfFileExpected: "Remove what follows the last }.",
};
const STRAY_WORDS: [RegExp, string][] = [
  [/^```/, "Remove the lines that start with ```."],
  [/^(nan|infinity|none|undefined)$/i, "Give a value, or leave the setting out."],
  [/^(true|false)$/i, "Write true and false in lower case."],
  [/^[，：｛｝]/, "Type commas, colons and brackets in their half-width forms."],
];

function repeatedKey(node: Node): Node | undefined {
  const children = node.children ?? [];
  const keys = node.type === "object" ? children.map((property) => property.children?.[0]) : [];
  const seen = new Set<unknown>();
  return keys.find((key) => seen.size === seen.add(key?.value).size) ?? children.map(repeatedKey).find(Boolean);
}

function unknownKey(key: string, valid: string[]): string {
  if (/key$/i.test(key)) return "is not a setting. Keys go in the environment or in .env";
  const meant = nearest(key, valid);
  return `is not a setting. ${meant ? `Rename it to "${meant}"` : `Remove it, or use one of: ${valid.join(", ")}`}`;
}

/** Reads keelson.config.json, which may have comments and trailing commas. Messages never quote a value, which may be a key. */
export function readConfig(path: string): Config {
  const text = readSettingsFile(path) ?? "";
  const place = (offset = 0): string => `${path}, line ${text.slice(0, offset).split("\n").length}`;
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const token = text.slice(error.offset, error.offset + error.length);
    const fix =
      STRAY_WORDS.find(([pattern]) => pattern.test(token))?.[1] ??
      SYNTAX_FIXES[printParseErrorCode(error.error)] ??
      "Check the quotes, commas and brackets here.";
    throw new UsageError(`${place(error.offset)}: this is not valid JSON. ${fix}`);
  }
  if (!tree) return {};
  const repeated = repeatedKey(tree);
  if (repeated) throw new UsageError(`${place(repeated.offset)}: "${repeated.value}" is set twice. Remove one.`);
  const parsed = configSchema.safeParse(getNodeValue(tree));
  if (parsed.success) return parsed.data;
  const problem = (keys: PropertyKey[], message: string): string =>
    `${place(findNodeAtLocation(tree, keys as string[])?.offset)}: ${keys.length > 0 ? `"${keys.join(".")}"` : "the file"} ${message}.`;
  const problems = parsed.error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => problem([...issue.path, key], unknownKey(key, keysAt(issue.path))))
      : problem(issue.path, issue.message),
  );
  throw new UsageError(problems.join("\n"));
}
