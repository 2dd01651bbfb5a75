// biome-ignore-all lint/suspicious/noControlCharactersInRegex: these are the codes that a terminal acts on

/** A cursor or colour code with its numbers and its letter, a title or a link, another escape, or a control character. */
const CODES = /\x1b\[([0-?]*)[ -/]*([@-~])|\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)?|\x1b[ -/]*[0-~]?|[\r\n\x07\x08]/g;
const REDRAWS = /[\x1b\x08]|\r(?!\n)/;
/** Programs ask for a huge move to reach the edge of the screen. */
const LONGEST_MOVE = 500;

/** A command's output as a terminal would leave it: without colours, and with only the last frame of what was redrawn. */
export function screenText(output: string): string {
  if (!REDRAWS.test(output)) return output;
  const lines = [""];
  let [row, column, saved] = [0, 0, { row: 0, column: 0 }];

  function print(text: string): void {
    const line = lines[row] ?? "";
    if (text === "") return;
    lines[row] =
      column === line.length
        ? line + text
        : line.slice(0, column).padEnd(column) + text + line.slice(column + text.length);
    column += text.length;
  }

  function obey(letter: string, number: number): void {
    const [line, steps] = [lines[row] ?? "", Math.min(number || 1, LONGEST_MOVE)];
    if (letter === "A" || letter === "F") row = Math.max(row - steps, 0);
    if (letter === "B" || letter === "E") row = Math.min(row + steps, lines.length);
    if (letter === "C") column += steps;
    if (letter === "D") column = Math.max(column - steps, 0);
    if (letter === "G") column = steps - 1;
    // Text that a program paints over from the top of the screen is kept, as it may have been an error.
    if (letter === "H") row = lines.length - (lines.at(-1) ? 0 : 1);
    if ("EFH".includes(letter)) column = 0;
    if (letter === "K")
      lines[row] = [line.slice(0, column), " ".repeat(column + 1) + line.slice(column + 1), ""][number] ?? line;
    if (letter === "J" && number === 0) lines.splice(row, Infinity, line.slice(0, column));
    if (letter === "s") saved = { row, column };
    if (letter === "u") ({ row, column } = saved);
  }

  let position = 0;
  for (const { 0: code, 1: numbers = "", 2: letter, index } of output.matchAll(CODES)) {
    print(output.slice(position, index));
    position = index + code.length;
    const short = { "\b": "D", "\r": "G", "\x1b7": "s", "\x1b8": "u" }[code];
    if (code === "\n") [row, column] = [row + 1, 0];
    else if (letter ?? short) obey(letter ?? short ?? "", Number.parseInt(numbers, 10) || 0);
    lines[row] ??= "";
  }
  print(output.slice(position));
  return lines
    .map((line) => line.trimEnd())
    .join("\n")
    .toWellFormed();
}
