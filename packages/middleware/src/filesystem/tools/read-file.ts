import { FileError, type Page } from "@keelson/backends";
import type { ToolMessage } from "@langchain/core/messages";
import { z } from "zod/v4";
import { estimateTokens, takeTokens } from "../../window/index.ts";
import { noteRead } from "../../workspace/index.ts";
import { fileTool, unwrap, withFilePath } from "./file-tool.ts";

/** The formats that every provider with image input takes, and the least of their size limits, before base64. */
const IMAGE_TYPES = /^image\/(png|jpeg|gif|webp)$/;
const MAX_IMAGE_BYTES = 3.75 * 2 ** 20;

function describeBytes(path: string, bytes: Uint8Array, mimeType = "application/octet-stream"): ToolMessage["content"] {
  const facts = `${mimeType}, ${bytes.length} bytes`;
  if (!IMAGE_TYPES.test(mimeType)) return `${path} is a binary file (${facts}), which cannot be shown as text.`;
  if (bytes.length > MAX_IMAGE_BYTES) return `${path} is an image (${facts}), too large to show.`;
  return [
    { type: "text", text: `${path} is an image (${facts}).` },
    { type: "image", mimeType, data: Buffer.from(bytes).toString("base64") },
  ];
}

/** The whole lines that fit or, if the first does not, as much of it as does. The header says how to go on. */
function render(page: Partial<Page> & { content: string }, offset: number, column: number, room: number): string {
  const lines = page.content.split("\n");
  const [first = ""] = lines;
  if (column > 0 && column >= first.length) {
    throw new FileError(
      `Column ${column} is past the end of line ${offset + 1}, which has ${first.length} characters.`,
    );
  }
  lines[0] = first.slice(column);
  const total = page.totalLines ?? offset + lines.length;

  let [count, left] = [0, room];
  for (const line of lines) {
    left -= estimateTokens(`${line}\n`);
    if (left < 0) break;
    count++;
  }
  const text = count > 0 ? lines.slice(0, count).join("\n") : takeTokens(lines[0], room - 1);
  const end = offset + Math.max(count, 1);
  const header = [`lines ${offset + 1}-${end} of ${total}`];
  if (count === 0) {
    const next = column + text.length;
    header.push(`columns ${column}-${next} of ${first.length}`, `next offset ${offset}, column ${next}`);
  } else {
    if (column > 0) header.push(`from column ${column}`);
    if (end < total) header.push(`next offset ${end}`);
  }
  return `@@ ${header.join(" | ")} @@\n${text}`;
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
  async run({ offset = 0, limit = 100, column = 0 }, call) {
    noteRead(call.path);
    const { content = "", ...page } = unwrap(await call.backend.read(call.path, offset, limit));
    if (typeof content !== "string") return describeBytes(call.path, content, page.mimeType);
    if (content === "" && !page.totalLines) return `${call.path} is empty.`;
    // Other backends leave the last line end on a page.
    const extraBreak = content.endsWith("\n") && content.split("\n").length > (page.endLine ?? offset) - offset;
    return render({ ...page, content: extraBreak ? content.slice(0, -1) : content }, offset, column, call.room);
  },
});
