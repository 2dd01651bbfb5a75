// Fills each code fence that follows `<!-- example: file.ts#region -->` from apps/examples/src.
// `#one+two` joins regions, and `#region with imports` puts the imports that the snippet uses above it.
// With --check it changes nothing, and fails if a page is out of date.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: "boolean" } } });
const allPages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);
const SNIPPET = /(<!-- example: ([\w./-]+)#([\w+-]+)( with imports)? -->\n+```\w+\n)[\s\S]*?^```/gm;

function region(file, source, id) {
  const found = source.match(new RegExp(`^( *)// #region ${id}\\n([\\s\\S]*?)^ *// #endregion`, "m"));
  if (!found) throw new Error(`apps/examples/src/${file} has no region "${id}".`);
  return found[2].replace(new RegExp(`^${found[1]}`, "gm"), "");
}

function importsFor(code, source) {
  const isUsed = (name) => new RegExp(`(?<![\\w.])${name.replace("type ", "")}\\b`).test(code);
  const lines = [...source.matchAll(/^import (?:(\w+)|\{([^}]+)\}) from ("[^.].*?");(.*)/gm)].map((match) => {
    const [, only, list, from, remark] = match;
    const names = (only ?? list).match(/(type )?\w+/g).filter(isUsed);
    return names.length > 0 ? `import ${only ?? `{ ${names.join(", ")} }`} from ${from};${remark}\n` : "";
  });
  return `${lines.join("")}\n`;
}

function snippet(file, ids, withImports) {
  const source = readFileSync(`apps/examples/src/${file}`, "utf8");
  const code = ids
    .split("+")
    .map((id) => region(file, source, id))
    .join("\n");
  return withImports ? importsFor(code, source) + code : code;
}

for (const page of positionals.length > 0 ? positionals : allPages) {
  const text = readFileSync(page, "utf8");
  const filled = text.replace(
    SNIPPET,
    (_, head, file, ids, withImports) => `${head}${snippet(file, ids, withImports)}\`\`\``,
  );
  if (filled === text) continue;
  if (!values.check) writeFileSync(page, filled);
  else {
    console.error(`${page} differs from its examples. Run: node scripts/sync-docs.mjs`);
    process.exitCode = 1;
  }
}
