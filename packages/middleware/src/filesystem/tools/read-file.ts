import { FileError, linesOf, type Page, typeOfBytes } from "@keelson/backends";
import { wordBoundary } from "@keelson/common";
import type { ToolMessage } from "@langchain/core/messages";
import { type Pdf, readPdf } from "../../pdf/index.ts";
import { partOfLine, type Reading, resultWithData, type StepData, withSources } from "../../shared/index.ts";
import { estimateTokens, takeTokens } from "../../window/index.ts";
import { noteRead } from "../../workspace/index.ts";
import { isNamedPdf, pdfIn } from "../documents.ts";
import { count, type FileCall, fileTool, linesThatFit, unwrap, withFilePath } from "./file-tool.ts";

const DEFAULT_LINES = 100;
/** The least of the providers' size limits, before base64. */
const MAX_IMAGE_BYTES = 3.75 * 2 ** 20;

type Range = { offset?: number; limit?: number; column?: number; page?: number };
type Answer = [content: ToolMessage["content"], data: StepData, read?: Reading[]];

/** The bytes give the type, not the name: a provider refuses a mislabelled image, in this request and every later one. */
function describeBytes(path: string, bytes: Uint8Array, named = "application/octet-stream"): Answer {
  const real = typeOfBytes(bytes);
  const isMisnamed = /^image\/(png|jpeg|gif|webp)$|pdf$/.test(named);
  const mimeType = real ?? (isMisnamed ? `not the ${named} that its name says` : named);
  const facts = `${mimeType}, ${bytes.length} bytes`;
  const data = { problem: `${path} is not text (${facts}).` };
  if (!real) return [`${path} is a binary file (${facts}), which cannot be shown as text.`, data];
  if (bytes.length > MAX_IMAGE_BYTES) return [`${path} is an image (${facts}), too large to show.`, data];
  const image = { type: "image", mimeType, data: Buffer.from(bytes).toString("base64") };
  return [[{ type: "text", text: `${path} is an image (${facts}).` }, image], data];
}

function startOf(line: string, tokens: number): string {
  const { length } = takeTokens(line, tokens);
  return line.slice(0, wordBoundary(line, length, -1) || length);
}

/** The whole lines that fit or, if the first does not, as much of it as does. The header says how to go on. */
function showLines(content: string, page: Partial<Page>, range: Range, { path, room }: FileCall, pdf?: Pdf): Answer {
  const { offset = 0, limit, column = 0 } = range;
  if (content === "" && !page.totalLines) return [`${path} is empty.`, { value: "" }];
  const lines = content.split("\n");
  // Other backends leave the last line end on a page.
  if (content.endsWith("\n") && lines.length > (page.endLine ?? offset) - offset) lines.pop();
  const [first = ""] = lines;
  const { length } = first;
  if (column > 0 && column >= length) {
    throw new FileError(`Column ${column} is past the end of line ${offset + 1}, which has ${length} characters.`);
  }
  lines[0] = first.slice(column);

  const fit = linesThatFit(lines, room, (line) => estimateTokens(`${line}\n`));
  const text = fit > 0 ? lines.slice(0, fit).join("\n") : startOf(lines[0], room - 1);
  const [end, total, next] = [offset + (fit || 1), page.totalLines ?? offset + lines.length, column + text.length];
  const facts = [`lines ${offset + 1}-${end} of ${total}`];
  if (pdf) facts.push(`pages ${pdf.pageAt(offset + 1)}-${pdf.pageAt(end)} of ${pdf.openings.length}`);
  if (fit === 0) facts.push(`columns ${column}-${next} of ${length}`, `next offset ${offset}, column ${next}`);
  if (fit > 0 && column > 0) facts.push(`from column ${column}`);
  if (fit > 0 && end < total) facts.push(`next offset ${end}`);
  const header = `@@ ${facts.join(" | ")} @@\n`;
  const isWhole = fit > 0 && (end >= total || fit === limit);
  const problem = isWhole ? undefined : `It is only part of the file (${facts[0]}), which is too large for one read.`;
  const part = fit === 0 || column > 0 ? partOfLine([first, ...lines.slice(1)].join("\n"), column, next) : { text };
  const read = { source: path, line: offset + 1, ...part };
  return [header + text, { header, ...(!pdf && { file: path }), problem }, pdf?.byPage(read) ?? [read]];
}

/** A PDF is read by its lines as any text is. `page` moves the start to that page, and by default reads to its end. */
function showPdf(pdf: Pdf, { page, ...range }: Range, call: FileCall): Answer {
  const lines = linesOf(pdf.text);
  const { openings } = pdf;
  const offset = Math.max(range.offset ?? 0, (openings[(page ?? 1) - 1] ?? Infinity) - 1);
  if (offset >= lines.length) {
    throw new FileError(
      `That is past the end of ${call.path}, which has ${openings.length} pages and ${lines.length} lines.`,
    );
  }
  const toEndOfPage = (openings[pdf.pageAt(offset + 1)] ?? lines.length + 1) - 1 - offset;
  const limit = range.limit ?? (page && toEndOfPage);
  const content = lines.slice(offset, offset + (limit ?? DEFAULT_LINES)).join("\n");
  return showLines(content, { totalLines: lines.length }, { ...range, offset, limit }, call, pdf);
}

async function readAny(range: Range, call: FileCall): Promise<Answer> {
  const { backend, path, context } = call;
  const { data } = isNamedPdf(path) ? await backend.readRaw(path) : {};
  const pdf = data && (await pdfIn(path, data, context.signal));
  if (pdf) return showPdf(pdf, range, call);

  const { content = "", ...page } = unwrap(await backend.read(path, range.offset ?? 0, range.limit ?? DEFAULT_LINES));
  if (typeof content === "string") {
    if ((range.page ?? 1) > 1) throw new FileError(`${path} is not a PDF, so it has no pages. Use offset.`);
    return showLines(content, page, range, call);
  }
  if (typeOfBytes(content) !== "application/pdf") return describeBytes(path, content, page.mimeType);
  return showPdf(await readPdf(path, content, context.signal), range, call);
}

export const readFile = fileTool({
  name: "read_file",
  schema: withFilePath({
    offset: count(0).describe("Lines to skip"),
    limit: count(1).describe("Lines to return. Default: 100"),
    column: count(0).describe("Characters to skip of a long line"),
    page: count(1).describe("Of a PDF"),
  }),
  readOnly: true,
  async run(range, call) {
    noteRead(call.path);
    const [content, data, read = []] = await readAny(range, call);
    return withSources(call.context, resultWithData(call.context.toolCall, content, data), read);
  },
});
