import { posix } from "node:path";
import { FileError } from "@keelson/backends";
import { isRecord, messageOf } from "@keelson/common";
import { loadYaml } from "./load-yaml.cjs";

/** The front matter of a SKILL.md, and where the file is. */
export interface SkillMetadata {
  name: string;
  /** Tells the model when to use the skill. */
  description: string;
  /** The path of its SKILL.md in the backend. */
  path: string;
  /** The name of the skill's licence, or of the file that holds it. */
  license: string | null;
  /** What the skill needs of its environment, in words. */
  compatibility: string | null;
  /** Any other values that its author gave. */
  metadata: Record<string, string>;
  /** For your own use: it approves and restricts nothing. */
  allowedTools: string[];
}

export interface Skill {
  about: SkillMetadata;
  body: string;
}

const MAX_NAME = 64;
const MAX_DESCRIPTION = 1_024;
const MAX_FRONT_MATTER = 65_536;
const VALID_NAME = /^[\p{Ll}\p{Lo}\p{N}]+(-[\p{Ll}\p{Lo}\p{N}]+)*$/u;
const OPENING = /^\s*---[^\S\n]*\n/;
const CLOSING = /^(?:---|\.\.\.)[^\S\n]*$/m;
/** A line that starts with a key, and so ends the entry before it. */
const NEXT_KEY = /^(?=[\w-]+[^\S\n]*[:：](?!\/\/))/m;
const ENTRY = /^([\w-]+)[^\S\n]*[:：][^\S\n]*(.*)$/s;
/** A bracket or a quotation that is never closed, which suggests that part of the text is missing. */
const UNCLOSED = /^(\[[^\]]*|\{[^}]*|"[^"]*|'[^']*)$/;

const oneLine = (value: unknown): string => (typeof value === "string" ? value.replace(/\s+/g, " ").trim() : "");

/** The keys of some YAML, or what is wrong with it. */
function readYaml(text: string): Record<string, unknown> | string {
  try {
    // The failsafe schema leaves every scalar a string, so that version 1.10 is not read as 1.1.
    const fields = loadYaml().parse(text, { schema: "failsafe", logLevel: "error" });
    return isRecord(fields) ? fields : "It holds no keys.";
  } catch (error) {
    return messageOf(error).replace(/:?\n[\s\S]*/, ".");
  }
}

/**
 * People write `description: Use when: …` and `argument-hint: [file] [line]`, which YAML refuses.
 * So each entry is read alone, and one that is not YAML is taken as the text that it is.
 */
function readLoosely(source: string, isTop = true): Record<string, unknown> {
  const entries = source.split(NEXT_KEY).flatMap((entry): [string, unknown][] => {
    const [, key, value = ""] = ENTRY.exec(entry) ?? [];
    if (!key) return [];
    const fields = readYaml(`${key}: ${value}`);
    if (isRecord(fields) && (typeof fields[key] === "string" || !/^description$/i.test(key)))
      return [[key, fields[key]]];
    if (isTop && /^metadata$/i.test(key)) return [[key, readLoosely(value.replace(/^[^\S\n]+/gm, ""), false)]];
    const text = oneLine(value.replace(/^[|>][+-]?[^\S\n]*\n|^#.*/gm, ""));
    return /^description$/i.test(key) && UNCLOSED.test(text) ? [] : [[key, text.replace(/^(["'])(.*)\1$/, "$2")]];
  });
  return Object.fromEntries(entries);
}

function parseFrontMatter(source: string, linesAbove: number): Record<string, unknown> {
  const lowered = (fields: object): Record<string, unknown> =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [key.toLowerCase(), value]));
  const strict = readYaml("\n".repeat(linesAbove) + source);
  if (isRecord(strict) && typeof lowered(strict).description === "string") return lowered(strict);
  const loose = lowered(readLoosely(source));
  if (loose.description || isRecord(strict)) return loose;
  throw new FileError(`Its front matter is not valid YAML. ${strict}`);
}

function nameProblem(name: string, folder: string): string | undefined {
  if (!name) return `has no name, so its folder's is used`;
  if (name.length > MAX_NAME || !VALID_NAME.test(name)) {
    return `should have a name of at most ${MAX_NAME} lower-case letters, digits and single hyphens`;
  }
  return folder && name !== folder ? `is named "${name}", but its folder is "${folder}"` : undefined;
}

/** Reads a SKILL.md as leniently as the format advises: only a missing description or broken YAML refuses it. */
export function parseSkill(path: string, text: string, warn: (message: string) => void): Skill {
  const [opening] = OPENING.exec(text) ?? [];
  const rest = text.slice(opening?.length);
  const closing = opening && CLOSING.exec(rest);
  if (!closing) throw new FileError('It must start with a name and a description, between two lines of "---".');
  if (closing.index > MAX_FRONT_MATTER) throw new FileError(`Its front matter is over ${MAX_FRONT_MATTER} characters.`);
  const fields = parseFrontMatter(rest.slice(0, closing.index), opening.split("\n").length - 1);

  const description = oneLine(fields.description);
  if (!description) throw new FileError("It needs a description, as text, which tells the model when to use it.");
  if (description.length > MAX_DESCRIPTION) warn(`${path} has its description cut to ${MAX_DESCRIPTION} characters.`);
  const name = oneLine(fields.name).normalize("NFKC");
  const folder = posix.basename(posix.dirname(path)).normalize("NFKC");
  const problem = nameProblem(name, folder);
  if (problem) warn(`${path} ${problem}.`);

  const metadata = Object.entries(isRecord(fields.metadata) ? fields.metadata : {});
  const tools = [fields["allowed-tools"]].flat().map(oneLine).join(" ");
  return {
    about: {
      name: (name || folder || "skill").slice(0, MAX_NAME).toWellFormed(),
      description: description.slice(0, MAX_DESCRIPTION).toWellFormed(),
      path,
      license: oneLine(fields.license) || null,
      compatibility: oneLine(fields.compatibility) || null,
      metadata: Object.fromEntries(metadata.map(([k, v]) => [k, typeof v === "string" ? v : JSON.stringify(v)])),
      // An entry may hold spaces, as in "Bash(git diff:*)".
      allowedTools: [...(tools.match(/[^\s,(]+(\([^()]*\))?/g) ?? [])],
    },
    body: rest.slice(closing.index + closing[0].length).trim(),
  };
}
