import { beforeEach, expect, test, vi } from "vitest";
import { pdfOf } from "../../test/pdf.ts";
import { extractPages } from "./extract.ts";
import { readPdf } from "./index.ts";

vi.mock("./extract.ts", { spy: true });
beforeEach(() => void vi.mocked(extractPages).mockClear());

const textOf = async (...args) => (await readPdf("It", pdfOf(...args))).text;
const CHINESE = "() Tj /C 10 Tf <6f6e6c50> Tj /F 10 Tf";

test.each([
  // Chromium's soft hyphen: a space in a mark, after which the pen goes back.
  ["(de) Tj /Span <</ActualText <FEFF00AD>>> BDC ( ) Tj EMC [278 (fences)] TJ", "defences"],
  ["(two) Tj /Span BMC ( ) Tj EMC (words) Tj", "two words"],
  ["(10) Tj /F 7 Tf 4 Ts (3) Tj", "10^3"],
  ["(10) Tj /F 7 Tf 4 Ts (-2) Tj", "10^-2"],
  ["(4) Tj /F 7 Tf 4 Ts (th) Tj", "4th"],
  ["(H) Tj /F 7 Tf -2 Ts (2) Tj", "H2"],
  ["(10) Tj /F 7 Tf (3) Tj", "103"],
])("%s reads as %j", async (operators, text) => {
  expect(await textOf([[operators]])).toBe(`[Page 1]\n${text}`);
});

test("what was filled in on a form is read", async () => {
  expect(await textOf([["Application"]], { fields: { Harbour: "Brest", Berth: "" } })).toBe(
    "[Page 1]\nApplication\nHarbour: Brest",
  );
});

test("text in a font with no character map is said to be missing, and is not taken for a scan", async () => {
  await expect(textOf([[CHINESE]])).rejects.toThrow(/no text.*character map/);
  expect(await textOf([["One"], ["Two", CHINESE]])).toMatch(/^\[Page 1\]\nOne\n\[Page 2 may lack .*\]\nTwo$/);
});

test("a program's placeholder is no title", async () => {
  expect((await readPdf("It", pdfOf([["One"]], { title: "untitled" }))).title).toBeUndefined();
});

test.each([
  ["sound", [["Parsed once"]]],
  ["scanned", [[], [], []]],
])("a %s PDF is parsed once, for readers side by side and for later ones", async (_, pages) => {
  const read = (name) => readPdf(name, pdfOf(pages)).catch(({ message }) => expect(message).toContain(name));
  await Promise.all(["/a.pdf", "/b.pdf", "/c.pdf"].map(read));
  await read("/d.pdf");
  expect(extractPages).toHaveBeenCalledOnce();
});

test("a reader goes on when the one that began the parsing is stopped", async () => {
  const [bytes, stop] = [pdfOf([["Shared"]]), new AbortController()];
  const [first, second] = [readPdf("It", bytes, stop.signal), readPdf("It", bytes)];
  stop.abort();
  await expect(first).rejects.toThrow(/abort/i);
  expect((await second).text).toContain("Shared");
});
