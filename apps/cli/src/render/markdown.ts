import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type Canvas, columns, fold, hang, type Paint, safe, wrap } from "../terminal/text.ts";

function inline(tokens: Token[], paint: Paint): string {
  const render = (token: MarkedToken): string => {
    switch (token.type) {
      case "strong":
        return paint.bold(inline(token.tokens, paint));
      case "em":
        return paint.italic(inline(token.tokens, paint));
      case "del":
        return paint.isColorSupported ? paint.strikethrough(inline(token.tokens, paint)) : safe(token.raw);
      case "codespan":
        return paint.isColorSupported ? paint.cyan(safe(token.text)) : safe(token.raw);
      case "link":
      case "image": {
        const address = paint.underline(safe(token.href));
        return token.text === token.href ? address : `${inline(token.tokens, paint)} (${address})`;
      }
      case "br":
        return "\n";
      case "checkbox":
        return token.checked ? "[x] " : "[ ] ";
      default:
        return "tokens" in token && token.tokens
          ? inline(token.tokens, paint)
          : safe("text" in token ? token.text : token.raw);
    }
  };
  return (tokens as MarkedToken[]).map(render).join("");
}

function list({ items, ordered, start, loose }: Tokens.List, { width, paint }: Canvas): string[] {
  return items.flatMap((item, index) => {
    const box = item.task && item.tokens[0]?.type === "checkbox" ? (item.checked ? "[x] " : "[ ] ") : "";
    const marker = `${ordered ? `${Number(start) + index}.` : "•"} ${box}`;
    const body = blocks(item.tokens.slice(box ? 1 : 0), { paint, width: width - marker.length }, loose);
    return [...(loose && index > 0 ? [""] : []), ...hang(paint.dim(marker), body.length > 0 ? body : [""])];
  });
}

function block(token: MarkedToken, canvas: Canvas): string[] {
  const { width, paint } = canvas;
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "heading": {
      const text = inline(token.tokens, paint);
      if (!paint.isColorSupported) return wrap(`${"#".repeat(token.depth)} ${text}`, width);
      return wrap(paint.bold(token.depth === 1 ? paint.underline(text) : text), width);
    }
    case "code":
      return fold(safe(token.text), width - 2).map((line) => `  ${paint.cyan(line)}`);
    case "blockquote":
      return blocks(token.tokens, { paint, width: width - 2 }).map((line) => `${paint.dim("│")} ${line}`);
    case "list":
      return list(token, canvas);
    case "hr":
      return [paint.dim("─".repeat(Math.max(Math.min(width, 40), 1)))];
    case "table": {
      const head = token.header.map((cell) => paint.bold(inline(cell.tokens, paint)));
      return columns([head, ...token.rows.map((row) => row.map((cell) => inline(cell.tokens, paint)))], width);
    }
    default:
      return wrap(inline([token], paint).trimEnd(), width);
  }
}

function blocks(tokens: Token[], canvas: Canvas, spaced = true): string[] {
  return (tokens as MarkedToken[])
    .map((token) => block(token, canvas))
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (spaced && index > 0 ? ["", ...lines] : lines));
}

export function renderMarkdown(source: string, canvas: Canvas): string[] {
  return blocks(lexer(safe(source)), canvas);
}

/** Splits streamed Markdown into the blocks that are finished and the last one, which may still grow. */
export class MarkdownStream {
  open = "";
  #begun = false;

  /** Adds text, and returns the source of the blocks that it has finished. */
  push(text: string): string {
    const starts = this.open.endsWith("\n");
    this.open = (this.open + text).replaceAll("\r\n", "\n");
    if ((!starts && !text.includes("\n")) || !this.open.includes("\n\n")) return "";
    const tokens = lexer(this.open).filter(({ type }) => type !== "space");
    const last = tokens.at(-1);
    // Without a blank line before it, a line that has only begun may yet join the block above.
    const cut = last && tokens.length > 1 ? this.open.lastIndexOf(`\n\n${last.raw.trimEnd()}`) : -1;
    if (cut < 0) return "";
    const finished = this.open.slice(0, cut + 2);
    this.open = this.open.slice(cut + 2);
    this.#begun = true;
    return finished;
  }

  /** Ends the stream, and returns its last block. */
  flush(): string {
    const rest = this.open;
    this.open = "";
    this.#begun = false;
    return rest;
  }

  /** Drops the reply, and says whether part of it had been handed out. */
  discard(): boolean {
    const begun = this.#begun;
    this.flush();
    return begun;
  }
}
