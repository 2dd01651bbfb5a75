// Runs the command on a pseudo-terminal, and draws what is on the screen at the end as docs/images/terminal.svg.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { IBufferCell, IBufferLine } from "@xterm/headless";
import { openTerminal } from "../test/terminal.ts";

const QUESTION = "How do SQLite and Redis recover from a crash?";
const COLUMNS = 104;
const [CELL, ROW, MARGIN] = [8.4, 18, 20];
const PALETTE = ["#1b1f27", "#f47067", "#6bc46d", "#e3b341", "#6cb6ff", "#dcbdfb", "#56d4dd", "#d6dde6"];

function styleOf(cell: IBufferCell): string {
  return [
    cell.isFgPalette() && ` fill="${PALETTE[cell.getFgColor() % 8]}"`,
    cell.isDim() && ' fill-opacity=".62"',
    cell.isBold() && ' font-weight="700"',
    cell.isItalic() && ' font-style="italic"',
  ]
    .filter(Boolean)
    .join("");
}

/** Each run of one style is placed by its column, so that the picture holds in any monospaced font. */
function drawLine(line: IBufferLine, row: number): string {
  const runs: { column: number; style: string; text: string }[] = [];
  for (let column = 0; column < COLUMNS; column++) {
    const cell = line.getCell(column) as IBufferCell;
    const [last, style] = [runs.at(-1), styleOf(cell)];
    if (last?.style === style) last.text += cell.getChars();
    else runs.push({ column, style, text: cell.getChars() });
  }
  const escaped = (text: string): string => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return runs
    .filter(({ text }) => text.trim())
    .map(
      ({ column, style, text }) =>
        `<text x="${(MARGIN + column * CELL).toFixed(1)}" y="${MARGIN + 13 + row * ROW}"${style}>${escaped(text)}</text>`,
    )
    .join("");
}

const root = fileURLToPath(new URL("../../../", import.meta.url));
const home = mkdtempSync(join(tmpdir(), "keelson-"));
// With the repository as the home folder, the banner shows none of the host's paths.
const env = { KEELSON_HOME: home, HOME: root.slice(0, -1) };
const terminal = openTerminal(["run", QUESTION, "--dir", "apps/examples/library", "--model", "offline"], {
  cols: COLUMNS,
  cwd: root,
  env,
});
const code = await terminal.exited;
rmSync(home, { recursive: true });
if (code !== 0) throw new Error(terminal.text());

const lines = terminal.lines().slice(0, terminal.text().split("\n").length);
const [width, height] = [Math.ceil(COLUMNS * CELL) + 2 * MARGIN, lines.length * ROW + 2 * MARGIN];
writeFileSync(
  join(root, "docs/images/terminal.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>keelson run "${QUESTION}"</title>
<style>text { white-space: pre }</style>
<rect width="100%" height="100%" rx="8" fill="${PALETTE[0]}"/>
<g font-family="ui-monospace, Menlo, 'DejaVu Sans Mono', Consolas, monospace" font-size="14" fill="${PALETTE[7]}" xml:space="preserve">
${lines.map(drawLine).filter(Boolean).join("\n")}
</g>
</svg>
`,
);
