import type { Nodes } from "mdast";
import type { Span } from "./find-quote.ts";

export interface Link extends Span {
  target: string;
  label: string;
}

/** A paragraph, heading or table cell. All positions are in the whole text. */
export interface Block extends Span {
  links: Link[];
  code: Span[];
  /** The label of the footnote, or the number of the list item, that it is in. */
  note?: string | undefined;
  number?: string | undefined;
  /** Where the block quote starts that it is in, or that it follows. */
  quoteStart?: number | undefined;
}

export interface Outline {
  blocks: Block[];
  /** The targets of lines such as `[1]: https://example.org`, by label. */
  definitions: Map<string, string>;
}

const spanOf = ({ position }: Nodes): Span => ({ start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 });

async function parse(text: string): Promise<Nodes> {
  const [{ fromMarkdown }, notes, noteNodes, tables, tableNodes] = await Promise.all([
    import("mdast-util-from-markdown"),
    import("micromark-extension-gfm-footnote"),
    import("mdast-util-gfm-footnote"),
    import("micromark-extension-gfm-table"),
    import("mdast-util-gfm-table"),
  ]);
  // The parser leaves a BOM out of its positions. A line that starts with a tag would hide the links after it.
  return fromMarkdown(text.replace(/^\uFEFF/, "\n"), {
    extensions: [notes.gfmFootnote(), tables.gfmTable(), { disable: { null: ["htmlFlow"] } }],
    mdastExtensions: [noteNodes.gfmFootnoteFromMarkdown(), tableNodes.gfmTableFromMarkdown()],
  });
}

function* walk(node: Nodes): Generator<Nodes> {
  yield node;
  if ("children" in node) for (const child of node.children) yield* walk(child);
}

/** The prose of a Markdown text, with its links. Code blocks and images are left out. */
export async function outlineOf(text: string): Promise<Outline> {
  const root = await parse(text);
  const definitions = new Map<string, string>();
  for (const node of walk(root)) if (node.type === "definition") definitions.set(node.identifier, node.url);
  const blocks: Block[] = [];

  function addInline(node: Nodes, block: Block): void {
    const span = spanOf(node);
    if (node.type === "link" || node.type === "linkReference") {
      const label = [...walk(node)].map((each) => ("value" in each ? each.value : "")).join("");
      const target = node.type === "link" ? node.url : (definitions.get(node.identifier) ?? "");
      // The parser takes [1][2] for one link, where the writer means two.
      if (node.type === "link" || !/^\d+$/.test(label + node.identifier)) block.links.push({ ...span, target, label });
    } else if (node.type === "html") {
      const target = /^<a\s[^>]*href=["']([^"']+)/i.exec(node.value)?.[1];
      const [rest = ""] = /^.*?<\/a>/is.exec(text.slice(span.end, block.end)) ?? [];
      if (target) block.links.push({ start: span.start, end: span.end + rest.length, target, label: rest });
      else if (!/^<\/?(sup|a)>/i.test(node.value)) block.code.push(span);
    } else if (["inlineCode", "image", "imageReference"].includes(node.type)) block.code.push(span);
    else if ("children" in node) for (const child of node.children) addInline(child, block);
  }

  function addBlocks(node: Nodes, around: Partial<Block>): void {
    if (["paragraph", "heading", "tableCell"].includes(node.type)) {
      blocks.push({ ...around, ...spanOf(node), links: [], code: [] });
      addInline(node, blocks.at(-1) as Block);
    } else if ("children" in node) {
      const inner = { ...around };
      if (node.type === "footnoteDefinition") inner.note = `^${node.identifier}`;
      if (node.type === "blockquote") inner.quoteStart = spanOf(node).start;
      if (node.type === "listItem") inner.number = /^\d+/.exec(text.slice(spanOf(node).start))?.[0] ?? around.number;
      for (const [index, child] of node.children.entries()) {
        const before = node.children[index - 1];
        addBlocks(child, before?.type === "blockquote" ? { ...inner, quoteStart: spanOf(before).start } : inner);
      }
    }
  }

  addBlocks(root, {});
  return { blocks, definitions };
}
