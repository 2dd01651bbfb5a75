// Rules such as `npm test` or `git diff *`. Whatever is not understood here is not covered, and so is asked about.
import { type Command, parse, type SyntaxNode, type Word, type WordPart } from "unbash";

/** One simple command, in a form that compares by value. */
interface Simple {
  text: string;
  words: string[];
  /** Its assignments and redirections, which a rule must name exactly. */
  extras: string[];
}

/** Marks a word that the shell expands, so that it never equals the same characters in quotes. */
const EXPANDS = "\0";
const ANY_ARGUMENTS = `${EXPANDS}*`;
const LONGEST = 10_000;

function isPlain(part: WordPart): boolean {
  if (part.type === "DoubleQuoted") return part.parts.every(isPlain);
  if (part.type === "Glob") return (part.parts ?? []).every(isPlain);
  return part.type === "Literal" || part.type === "SingleQuoted";
}

/** Undefined for a word that holds a variable, a substitution or a brace expansion. */
function wordOf(word: Word | undefined): string | undefined {
  if (!word || !(word.parts ?? []).every(isPlain)) return undefined;
  const expands = word.text.includes("~") || word.parts?.some(({ type }) => type === "Glob");
  return expands ? EXPANDS + word.text : word.value;
}

function extraOf(node: Command["prefix"][number]): string | undefined {
  if (node.type === "Assignment") {
    const value = node.value.type === "Word" && !node.index && !node.append ? wordOf(node.value) : undefined;
    return value === undefined ? undefined : `${node.name}=${value}`;
  }
  if (node.type !== "Redirect" || node.descriptor?.type === "FileDescriptorVariable") return undefined;
  const target = wordOf(node.target);
  return target === undefined ? undefined : `${node.descriptor?.value ?? ""}${node.operator} ${target}`;
}

function simpleOf({ name, prefix, suffix, pos, end }: Command, source: string): Simple | undefined {
  const words = [name, ...suffix.filter((node) => node.type === "Word")].map(wordOf);
  const extras = [...prefix, ...suffix.filter((node) => node.type !== "Word")].map(extraOf);
  if ([...words, ...extras].includes(undefined) || words[0]?.startsWith(EXPANDS)) return undefined;
  return { text: source.slice(pos, end), words: words as string[], extras: extras as string[] };
}

/** The simple commands that `;`, `&&`, `||` and `|` join. Undefined if the line holds anything else. */
function commandsIn(source: string): Simple[] | undefined {
  // Windows runs commands in cmd.exe, whose quoting a bash parser would get wrong.
  if (process.platform === "win32" || source.length > LONGEST || /[^\P{Cc}\n\t]/u.test(source)) return undefined;
  const visit = (node: SyntaxNode): (Simple | undefined)[] => {
    if (node.type === "Command") return [simpleOf(node, source)];
    if (node.type === "Statement" && !node.background) return visit(node.command);
    const joins =
      node.type === "AndOr" ||
      (node.type === "Pipeline" && node.prefixes.length === 0 && !node.operators.includes("|&"));
    return joins ? node.commands.flatMap(visit) : [undefined];
  };
  const script = parse(source);
  const commands = script.commands.flatMap(visit);
  return script.errors?.length || commands.length === 0 || commands.includes(undefined)
    ? undefined
    : (commands as Simple[]);
}

function ruleOf(text: string): Simple | undefined {
  const [rule, other] = commandsIn(text) ?? [];
  return other || rule?.words.slice(0, -1).includes(ANY_ARGUMENTS) ? undefined : rule;
}

export const RULE_FORM = 'must be one plain command, with * only as its last word, such as "npm test" or "git diff *"';

/** A no-break space, as copied from a page, looks like a gap between words and is none to the shell. */
export const ODD_SPACE = /(?! )\p{Zs}/u;

export function isRule(text: string): boolean {
  return !ODD_SPACE.test(text) && ruleOf(text) !== undefined;
}

function fits(command: Simple, rule: Simple): boolean {
  const isOpen = rule.words.at(-1) === ANY_ARGUMENTS;
  const fixed = isOpen ? rule.words.slice(0, -1) : rule.words;
  const words = isOpen ? command.words.slice(0, fixed.length) : command.words;
  return JSON.stringify([words, command.extras]) === JSON.stringify([fixed, rule.extras]);
}

/** The commands of a line that no rule covers. Undefined if no rule ever could cover the line. */
function uncovered(rules: readonly string[], line: unknown): Simple[] | undefined {
  const parsed = rules.flatMap((rule) => ruleOf(rule) ?? []);
  const commands = typeof line === "string" ? commandsIn(line) : undefined;
  return commands?.filter((command) => !parsed.some((rule) => fits(command, rule)));
}

export function covers(rules: readonly string[], line: unknown): boolean {
  return uncovered(rules, line)?.length === 0;
}

/** The rules that would cover a line, and no more than it. None if there are no such rules. */
export function rulesToOffer(rules: readonly string[], line: unknown): string[] {
  const missing = uncovered(rules, line) ?? [];
  // As a rule, `rm *` would mean any arguments, where the command meant the files of one folder.
  const isExact = ({ text, words }: Simple): boolean =>
    isRule(text) && !words.includes(ANY_ARGUMENTS) && !text.includes("\n");
  return missing.every(isExact) ? [...new Set(missing.map(({ text }) => text))] : [];
}
