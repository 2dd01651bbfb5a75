const BOM = "\uFEFF";

/**
 * New text for a file, with the line ends and the BOM of the old, which a read does not show. A line that was there
 * keeps its own end, and a new one gets the commoner. Text that has a CRLF of its own is meant as it is.
 */
export function inFormOf(old: string, text: string): string {
  const mark = old.startsWith(BOM) && !text.startsWith(BOM) ? BOM : "";
  if (!old.includes("\r\n") || text.includes("\r\n")) return mark + text;
  const oldLines = old
    .replace(/^\uFEFF/, "")
    .split("\n")
    .slice(0, -1);
  const usual = 2 * oldLines.filter((line) => line.endsWith("\r")).length >= oldLines.length ? "\r\n" : "\n";
  const ends = new Map<string, string[]>();
  for (const line of oldLines.reverse()) {
    const [words, end] = line.endsWith("\r") ? [line.slice(0, -1), "\r\n"] : [line, "\n"];
    if (!ends.get(words)?.push(end)) ends.set(words, [end]);
  }
  const lines = text.split("\n");
  const last = lines.pop();
  return mark + lines.map((line) => line + (ends.get(line)?.pop() ?? usual)).join("") + last;
}
