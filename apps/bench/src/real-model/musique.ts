// Questions in the format of MuSiQue, as a folder to research and as cases.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

const paragraph = z.object({
  idx: z.number(),
  title: z.string(),
  paragraph_text: z.string(),
  is_supporting: z.boolean(),
});
const hop = z.object({ question: z.string(), answer: z.string(), paragraph_support_idx: z.number() });
const row = z.object({
  id: z.string(),
  question: z.string(),
  answer: z.string(),
  answer_aliases: z.array(z.string()).default([]),
  paragraphs: z.array(paragraph),
  question_decomposition: z.tuple([hop], z.unknown()),
});
type Row = z.infer<typeof row>;

export interface Question {
  id: string;
  isFirstHop: boolean;
  text: string;
  answers: string[];
  /** The texts of the paragraphs that support the answer. */
  supporting: string[];
}

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

export function readRows(path: string): Row[] {
  const rows = new TextDecoder()
    .decode(readFileSync(path))
    .split("\n")
    .flatMap((line, index) => {
      try {
        return line.trim() ? [row.parse(JSON.parse(line))] : [];
      } catch (error) {
        const problem = error instanceof z.ZodError ? z.prettifyError(error) : "It is not JSON in UTF-8.";
        throw new Error(`${path}, line ${index + 1}, is not a MuSiQue question. ${problem}`);
      }
    });
  if (rows.length === 0) throw new Error(`${path} holds no questions.`);
  return rows;
}

/** Writes each distinct paragraph to a file named for its title. Returns their texts by path. */
export function writeFolder(rows: readonly Row[], folder: string): Map<string, string> {
  const titles = new Map(
    rows.flatMap((each) => each.paragraphs).map((each) => [oneLine(each.paragraph_text), each.title]),
  );
  const texts = new Map<string, string>();
  mkdirSync(folder, { recursive: true });
  for (const [text, title] of titles) {
    const name =
      title
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60) ?? "untitled";
    let path = `/${name}.md`;
    for (let copy = 2; texts.has(path); copy++) path = `/${name}-${copy}.md`;
    texts.set(path, text);
    writeFileSync(join(folder, path), `# ${title}\n\n${text}\n`);
  }
  return texts;
}

/** A row's whole question, and its first hop. */
export function questionsOf({
  id,
  question,
  answer,
  answer_aliases,
  paragraphs,
  question_decomposition,
}: Row): Question[] {
  const [first] = question_decomposition;
  const [subject, relation] = first.question.split(">>").map(oneLine);
  const texts = (isWanted: (each: Row["paragraphs"][number]) => boolean): string[] =>
    paragraphs.filter(isWanted).map((each) => oneLine(each.paragraph_text));
  return [
    {
      id,
      isFirstHop: false,
      text: question,
      answers: [answer, ...answer_aliases],
      supporting: texts((each) => each.is_supporting),
    },
    {
      id: `${id}, first hop`,
      isFirstHop: true,
      text: relation ? `What is the "${relation}" of ${subject}?` : first.question,
      answers: [first.answer],
      supporting: texts(({ idx }) => idx === first.paragraph_support_idx),
    },
  ];
}

/** Letter case, punctuation and articles do not count. */
function words(text: string): string {
  const all =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return ` ${all.filter((word) => !["a", "an", "the"].includes(word)).join(" ")} `;
}

/** Only the first line counts, without its citations, so that quoting a whole paragraph earns nothing. */
export function isRight(reply: string, answers: readonly string[]): boolean {
  const [line = ""] = reply.trim().split("\n");
  const said = words(line.replace(/(["“][^"”]*["”]\W*)?\[[^\]]*\]\([^)]*\)/g, " "));
  return answers.some((answer) => words(answer).trim() !== "" && said.includes(words(answer)));
}
