import stringWidth from "string-width";
import { type Canvas, canvasOf, fit, type Paint } from "./text.ts";

const FRAME_MS = 40;
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";

/** The line being typed, and the place of the cursor in it. */
export interface Field {
  lines: string[];
  row: number;
  column: number;
}

/** A terminal in two parts: lines printed for good, and below them a live region that is redrawn in place. */
export class Screen implements Canvas {
  readonly paint: Paint;
  /** Draws the live region. It is told how many rows it may use. */
  live: ((rows: number) => string[]) | undefined;
  field: (() => Field) | undefined;
  readonly #out: NodeJS.WriteStream;
  /** The widths of the live lines above the cursor, and last the cursor's column. */
  #drawn: number[] = [];
  #timer: NodeJS.Timeout | undefined;
  readonly #resized = (): void => this.print([]);

  constructor(out: NodeJS.WriteStream) {
    this.#out = out;
    this.paint = canvasOf(out).paint;
    out.on("resize", this.#resized);
  }

  /** The last column stays empty, since terminals differ on where the cursor goes after it. */
  get width(): number {
    return (this.#out.columns || 80) - 1;
  }

  /** Redraws soon. Many calls make one frame. */
  refresh(): void {
    this.#timer ??= setTimeout(() => this.print([]), FRAME_MS);
  }

  print(lines: readonly string[]): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // What scrolls off the top cannot be erased, so the live region never outgrows the window.
    const rows = Math.max((this.#out.rows || 24) - 1, 2);
    const field = this.field?.() ?? { lines: [""], row: 0, column: 0 };
    const hidden = Math.max(field.row + 1 - rows, 0);
    const typed = field.lines.slice(hidden, hidden + rows);
    const room = rows - typed.length;
    const above = room > 0 ? (this.live?.(room) ?? []).slice(-room).map((line) => fit(line, this.width)) : [];
    const row = field.row - hidden;
    const frame = [...lines, ...above, ...typed].join("\r\n");
    this.#out.write(
      `${HIDE_CURSOR}${this.#erase()}${frame}${up(typed.length - 1 - row)}\x1b[${field.column + 1}G${SHOW_CURSOR}`,
    );
    this.#drawn = [...[...above, ...typed.slice(0, row)].map((line) => stringWidth(line)), field.column + 1];
  }

  /** A window that has become narrower has wrapped the old lines, so their rows are counted afresh. */
  #erase(): string {
    const rows = this.#drawn.reduce((sum, width) => sum + Math.max(Math.ceil(width / (this.width + 1)), 1), 0);
    return `${up(rows - 1)}\r\x1b[J`;
  }

  close(): void {
    this.live = undefined;
    this.field = undefined;
    this.print([]);
    this.#out.off("resize", this.#resized);
  }
}

function up(rows: number): string {
  return rows > 0 ? `\x1b[${rows}A` : "";
}
