import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Slugger from "github-slugger";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(root, path), "utf8");
const filesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

function parse(page) {
  const nodes = nodesOf(fromMarkdown(read(page)));
  const slugger = new Slugger();
  const titles = nodes.filter(({ type }) => type === "heading").map((heading) => nodesOf(heading));
  return {
    anchors: titles.map((parts) => slugger.slug(parts.map(({ value = "" }) => value).join(""))),
    links: nodes.flatMap(({ url }) => (url === undefined || /^[a-z]+:/.test(url) ? [] : decodeURI(url))),
  };
}

test("every relative link and anchor in the docs resolves", () => {
  const names = ["README.md", ...filesIn("docs").filter((name) => name.endsWith(".md"))];
  const pages = new Map(names.map((name) => [name, parse(name)]));
  const resolves = (page, link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return anchor && pages.has(target) ? pages.get(target).anchors.includes(anchor) : existsSync(join(root, target));
  };
  const links = [...pages].flatMap(([page, { links }]) => links.map((link) => [page, link]));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(([page, link]) => !resolves(page, link)).map((each) => each.join(": "))).toEqual([]);
});

test("docs/errors.md lists every code of an error or a notice, and no other", () => {
  // Any string in capitals with an underscore is taken for a code, unless it is a variable or another program's code.
  const CODE = /(?<=")[A-Z]+(_[A-Z]+)+(?=")|(?<=(Error\(\s*|\bcode(:|(: string)? =) )")[A-Z]+(?=")/g;
  const VARIABLE = /^(AWS_|KEELSON_(?!PROMPT_))|(?<!^MISSING)_(API_KEY|API_BASE|BASE_URL)$/;
  const FOREIGN = /^(ERR_|SQLITE_|MODULE_NOT_FOUND$|NOT_CONNECTED$)/;
  const AG_UI_EVENT =
    /^(TEXT_MESSAGE_|REASONING_|TOOL_CALL_(START|ARGS|END|RESULT)$|\w+_SNAPSHOT$|RUN_(STARTED|ERROR)$)/;

  const folders = [...readdirSync(join(root, "packages")).map((name) => `packages/${name}`), "apps/cli", "apps/server"];
  const sources = folders
    .flatMap((folder) => filesIn(`${folder}/src`))
    .filter((file) => /(?<!\.test|-d)\.ts$/.test(file));
  const found = sources.flatMap((file) => read(file).match(CODE) ?? []);
  const codes = found.filter((code) => ![VARIABLE, FOREIGN, AG_UI_EVENT].some((other) => other.test(code)));

  const firstCells = read("docs/errors.md").match(/^\| `.*? \|/gm);
  const listed = firstCells.flatMap((cell) => cell.match(/[A-Z_]+/g));
  expect([...new Set(listed)].sort()).toEqual([...new Set(codes)].sort());
});
