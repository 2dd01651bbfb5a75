import Turndown from "turndown";

/** Pages also use tables to arrange headings, lists and other tables, which a Markdown table cannot hold. */
function isLayout(table: Element): boolean {
  return !table.querySelector("td + td, th + td, th + th") || Boolean(table.querySelector("table, h1, h2, h3, pre"));
}

/** The plugins for tables look through the whole table at each cell, which takes minutes on a long one. */
function withTables(turndown: Turndown): void {
  const layouts = new Map<Element, boolean>();
  const inLayout = (node: Element): boolean => {
    const table = node.closest("table") ?? node;
    if (!layouts.has(table)) layouts.set(table, isLayout(table));
    return layouts.get(table) as boolean;
  };
  const add = (filter: Turndown.Filter, write: (content: string, node: HTMLElement) => string): void => {
    const replacement: typeof write = (content, node) => (inLayout(node) ? `\n\n${content}\n\n` : write(content, node));
    turndown.addRule(String(filter), { filter, replacement });
  };
  add(["td", "th"], (content, node) => {
    const span = Math.min(Math.max(Number(node.getAttribute("colspan")) || 1, 1), 100);
    return ` ${content.trim().replace(/\s+/g, " ").replaceAll("|", "\\|")}${" |".repeat(span)}`;
  });
  add("tr", (content) => `\n|${content}\n`);
  add(["thead", "tbody", "tfoot"], (content) => content);
  add("table", (content) => {
    const ruleUnder = (row: string): string => `${row}\n|${" --- |".repeat(row.split(" |").length - 1)}`;
    return `\n\n${content.trim().replace(/^\|.*/m, ruleUnder)}\n\n`;
  });
}

/** Without a mark, ten to the third would read as 103. A note's number in brackets and the "th" of 4th need none. */
function raised(content: string, node: HTMLElement): string {
  if (!/^[-−+]?\d/.test(node.textContent?.trim() ?? "")) return content;
  if (node.nodeName === "SUP") return node.querySelector("a") ? `[${content}]` : `^${content}`;
  return /\d$/.test(node.previousSibling?.textContent ?? "") ? `_${content}` : content;
}

export function toMarkdown(html: HTMLElement | string): string {
  const turndown = new Turndown({ headingStyle: "atx", codeBlockStyle: "fenced", bulletListMarker: "-" });
  // A backslash before each _ and * would keep grep, and a quotation, from matching the page's words.
  turndown.escape = (text) => text;
  return turndown
    .use(withTables)
    .addRule("caption", { filter: "caption", replacement: (content) => `${content}\n\n` })
    .addRule("raised", { filter: ["sup", "sub"], replacement: raised })
    .addRule("struck", { filter: ["del", "s"], replacement: (content) => `~~${content}~~` })
    .addRule("bareCode", {
      filter: (node) => node.nodeName === "PRE" && node.firstChild?.nodeName !== "CODE",
      replacement: (_, node) => `\n\n\`\`\`\n${node.textContent?.trimEnd()}\n\`\`\`\n\n`,
    })
    .turndown(html);
}
