import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { FilesystemBackend, StateBackend } from "keelson";
import { expect, test } from "vitest";
import { folderWith } from "../test/folders.ts";
import { toFileData } from "./file-data.ts";

const textOf = (units, constraints = {}) => fc.string({ unit: fc.constantFrom(...units), ...constraints });
const UNITS = ["a", "a", "b", " ", "\n", "$&", "\\", ".", "文", "😀"];

/** A text, and an edit whose old text mostly comes from it. */
const edits = fc
  .tuple(textOf(UNITS, { minLength: 1, maxLength: 20 }), fc.nat(), fc.integer({ min: 1, max: 4 }))
  .chain(([text, start, length]) => {
    const characters = [...text];
    const part = characters.slice(start % characters.length).slice(0, length);
    return fc.record({
      text: fc.constant(text),
      oldText: fc.oneof({ weight: 5, arbitrary: fc.constant(part.join("")) }, textOf(UNITS, { minLength: 1 })),
      newText: textOf(UNITS, { maxLength: 5 }),
      all: fc.boolean(),
    });
  });

/** What an edit of plain text must give. Undefined if it must be refused. */
function expected({ text, oldText, newText, all }) {
  const starts = text.split("").filter((_, index) => text.startsWith(oldText, index)).length;
  return starts === 0 || (starts > 1 && !all) ? undefined : text.replaceAll(oldText, () => newText);
}

async function inState(content, { oldText, newText, all }) {
  const backend = new StateBackend({ state: { files: { "/a": toFileData("/a", content) } } });
  return (await backend.edit("/a", oldText, newText, all)).filesUpdate?.["/a"]?.content;
}

test("an edit is a literal replacement, in the file's own line ends, BOM and encoding, or it changes nothing", async () => {
  const rootDir = folderWith();
  const forms = fc.constantFrom(["", "utf8"], ["\uFEFF", "utf8"], ["\uFEFF", "utf16le"]);
  const property = fc.asyncProperty(edits, forms, fc.boolean(), async (edit, [bom, encoding], windows) => {
    const saved = (text) => bom + (windows && edit.text.includes("\n") ? text.replaceAll("\n", "\r\n") : text);
    const result = expected(edit);
    expect(await inState(saved(edit.text), edit)).toBe(result === undefined ? undefined : saved(result));

    writeFileSync(join(rootDir, "a"), saved(edit.text), encoding);
    const { error } = await new FilesystemBackend({ rootDir }).edit("/a", edit.oldText, edit.newText, edit.all);
    expect(Boolean(error)).toBe(result === undefined);
    expect(readFileSync(join(rootDir, "a"), encoding)).toBe(saved(result ?? edit.text));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("in a file of mixed line ends, all around an edit keeps its bytes", async () => {
  const mixed = textOf(["a", "\n", "\r\n", "\r"]);
  const property = fc.asyncProperty(mixed, fc.constantFrom("\n", "\r\n"), mixed, async (before, end, after) => {
    const result = await inState(`${before}<${end}>${after}`, { oldText: "<\n>", newText: "[\n\n]", all: false });
    expect(result).toBe(`${before}[${end}${end}]${after}`);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
