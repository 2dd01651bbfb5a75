import { FileError } from "@keelson/backends";
import type { ToolMessage } from "@langchain/core/messages";
import { z } from "zod/v4";
import { partOfLine, type Reading, resultWithData, type StepData, withSources } from "../../shared/index.ts";
import { estimateTokens, takeTokens } from "../../window/index.ts";
import { noteRead } from "../../workspace/index.ts";
import { type FileCall, fileTool, linesThatFit, unwrap, withFilePath } from "./file-tool.ts";

/** The formats that every provider with image input takes, and the least of their size limits, before base64. */
const IMAGE_TYPES = /^image\/(png|jpeg|gif|webp)$/;
const MAX_IMAGE_BYTES = 3.75 * 2 ** 20;

type Range = { offset?: number; limit?: number; column?: number };
type Answer = [content: ToolMessage["content"], data: StepData, read?: Reading[]];

function describeBytes(path: string, bytes: Uint8Array, mimeType = "application/octet-stream"): Answer {
  const facts = `${mimeType}, ${bytes.length} bytes`;
  const data = { problem: `${path} is not text (${facts}).` };
  if (!IMAGE_TYPES.test(mimeType)) return [`${path} is a binary file (${facts}), which cannot be shown as text.`, data];
  if (bytes.length > MAX_IMAGE_BYTES) return [`${path} is an image (${facts}), too large to show.`, data];
  const image = { type: "image", mimeType, data: Buffer.from(bytes).toString("base64") };
  return [[{ type: "text", text: `${path} is an image (${facts}).` }, image], data];
}

/** The whole lines that fit or, if the first does not, as much of it as does. The header says how to go on. */
async function readPage({ offset = 0, limit, column = 0 }: Range, { backend, path, room }: FileCall): Promise<Answer> {
  const { content = "", ...page } = unwrap(await backend.read(path, offset, limit ?? 100));
  if (typeof content !== "string") return describeBytes(path, content, page.mimeType);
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

  const count = linesThatFit(lines, room, (line) => estimateTokens(`${line}\n`));
  const text = count > 0 ? lines.slice(0, count).join("\n") : takeTokens(lines[0], room - 1);
  const [end, total, next] = [offset + (count || 1), page.totalLines ?? offset + lines.length, column + text.length];
  const facts = [`lines ${offset + 1}-${end} of ${total}`];
  if (count === 0) facts.push(`columns ${column}-${next} of ${length}`, `next offset ${offset}, column ${next}`);
  if (count > 0 && column > 0) facts.push(`from column ${column}`);
  if (count > 0 && end < total) facts.push(`next offset ${end}`);
  const header = `@@ ${facts.join(" | ")} @@\n`;
  const isWhole = count > 0 && (end >= total || count === limit);
  const problem = isWhole ? undefined : `It is only part of the file (${facts[0]}), which is too large for one read.`;
  const part = count === 0 || column > 0 ? partOfLine([first, ...lines.slice(1)].join("\n"), column, next) : { text };
  return [header + text, { header, file: path, problem }, [{ source: path, line: offset + 1, ...part }]];
}

const count = (least: number): z.ZodOptional<z.ZodNumber> => z.number().min(least).multipleOf(1).optional();

export const readFile = fileTool({
  name: "read_file",
  schema: withFilePath({
    offset: count(0).describe("Lines to skip"),
    limit: count(1).describe("Lines to return. Default: 100"),
    column: count(0).describe("Characters to skip of a very long line"),
  }),
  readOnly: true,
  async run(range, call) {
    noteRead(call.path);
    const [content, data, read = []] = await readPage(range, call);
    return withSources(call.context, resultWithData(call.context.toolCall, content, data), read);
  },
});
