import { FilesystemBackend } from "keelson";
import { toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../backends/test/folders.ts";
import { pdfOf } from "../../test/pdf.ts";
import { PLACES, turnIn } from "../../test/places.ts";

const PAGES = [["Keels", "A keel runs fore and aft."], [], ["A keelson lies on the floors.", "It is 12 m long."]];
const BLANK = "[Page 2 has no text. It may be a scan or a picture.]";
const read = (file_path, more = {}) => toolCall("read_file", { file_path, ...more });
const grep = (pattern, more = {}) => toolCall("grep", { pattern, ...more });
const unreadable = {
  "/cut.pdf": pdfOf(PAGES).subarray(0, 40),
  "/locked.pdf": pdfOf(PAGES, { locked: true }),
  "/scan.pdf": pdfOf([[], []]),
};

describe.each(PLACES)("in %s", (place) => {
  test("a PDF is read whole, by page or from a line, whatever its name, and each page is a source", async () => {
    const files = {
      "/a.pdf": pdfOf(PAGES, { title: "Hulls" }),
      "/b.PDF": pdfOf(PAGES, { packed: false }),
      "/2508.2143": pdfOf(PAGES),
    };
    const calls = [
      ...Object.keys(files).map((path) => read(path)),
      read("/a.pdf", { page: 1 }),
      read("/a.pdf", { page: 3, offset: 6 }),
      read("/a.pdf", { page: 4 }),
    ];
    const { results, sources } = await turnIn(place, files, calls);
    const whole = [
      "@@ lines 1-7 of 7 | pages 1-3 of 3 @@",
      "[Page 1]",
      ...PAGES[0],
      BLANK,
      "[Page 3]",
      ...PAGES[2],
    ].join("\n");
    expect(results).toEqual([
      ...[whole, whole, whole],
      "@@ lines 1-3 of 7 | pages 1-1 of 3 | next offset 3 @@\n[Page 1]\nKeels\nA keel runs fore and aft.",
      "@@ lines 7-7 of 7 | pages 3-3 of 3 @@\nIt is 12 m long.",
      expect.stringContaining("has 3 pages"),
    ]);
    expect(sources[0]).toEqual([
      { source: "/a.pdf", title: "Hulls", page: 1, line: 2, text: PAGES[0].join("\n") },
      { source: "/a.pdf", title: "Hulls", page: 3, line: 6, text: PAGES[2].join("\n") },
    ]);
  });

  test("grep finds a PDF's text with its page, and never its source code or a denied one", async () => {
    const files = {
      "/d/a.pdf": pdfOf(PAGES, { packed: false }),
      "/n.md": "keelson",
      "/t.pdf": "keelson, as text",
      "/secret.pdf": pdfOf(PAGES),
    };
    const permissions = [{ operations: ["read"], paths: ["/secret.pdf"], mode: "deny" }];
    const calls = [
      grep("keelson"),
      grep("\\d+ m", { regex: true, path: "/d/a.pdf", context: 1 }),
      grep("Page"),
      grep("keelson", { glob: "*.md" }),
      read("/secret.pdf"),
    ];
    const { results, sources } = await turnIn(place, files, calls, { permissions });
    expect(results).toEqual([
      "/n.md:1: keelson\n/t.pdf:1: keelson, as text\n/d/a.pdf:6: (page 3) A keelson lies on the floors.",
      "/d/a.pdf-6- (page 3) A keelson lies on the floors.\n/d/a.pdf:7: (page 3) It is 12 m long.",
      "No matches.",
      "/n.md:1: keelson",
      expect.stringContaining("Permission denied"),
    ]);
    expect(sources[0].at(-1)).toEqual({ source: "/d/a.pdf", page: 3, line: 6, text: PAGES[2][0] });
  });

  test("*.pdf finds a name that ends in .PDF", async () => {
    const files = { "/d/A.PDF": pdfOf(PAGES), "/b.md": "" };
    const calls = [
      toolCall("glob", { pattern: "**/*.pdf" }),
      toolCall("glob", { pattern: "**/*.{md,pdf}" }),
      grep("keelson", { glob: "*.pdf", output_mode: "count" }),
    ];
    expect((await turnIn(place, files, calls)).results).toEqual(["/d/A.PDF", "/b.md\n/d/A.PDF", "/d/A.PDF: 1"]);
  });

  test("a name is read however its accents are stored, and a denied one stays denied", async () => {
    const [folder, name] = ["/Été".normalize("NFD"), "côte.pdf".normalize("NFD")];
    const files = { [`${folder}/${name}`]: pdfOf(PAGES), [`${folder}/né.md`]: "keelson", [`/${name}`]: pdfOf(PAGES) };
    const calls = [
      read("/Été/côte.pdf"),
      read(`${folder}/né.md`.normalize("NFD")),
      read("/Été/cote.pdf"),
      read("/côte.pdf"),
    ];
    const permissions = [{ operations: ["read"], paths: [`/${name}`], mode: "deny" }];
    const { results } = await turnIn(place, files, calls, { permissions });
    expect(results.map((each) => each.includes("keelson"))).toEqual([true, true, false, false]);
  });

  test("a damaged, locked or scanned PDF says so, in a read and in a search", async () => {
    const { results } = await turnIn(place, unreadable, [
      ...Object.keys(unreadable).map((path) => read(path)),
      grep("keel"),
    ]);
    expect(results).toEqual([
      expect.stringMatching(/^Error: \/cut.pdf .*damaged/),
      expect.stringMatching(/^Error: \/locked.pdf .*password/),
      expect.stringMatching(/^Error: \/scan.pdf .*scanned/),
      expect.stringMatching(/^No matches.\n\[Not searched: .*damaged.*\n.*password.*\n.*scanned/),
    ]);
  });
});

test("a disk's own encoding does not spoil a PDF", async () => {
  const backend = new FilesystemBackend({
    rootDir: folderWith({ "/a.pdf": pdfOf([["One line"]]) }),
    encoding: "latin1",
  });
  expect((await turnIn("state", {}, [read("/a.pdf")], { backend })).results[0]).toContain("One line");
});
