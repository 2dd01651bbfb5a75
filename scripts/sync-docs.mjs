// Fills each code fence that follows `<!-- example: file.ts#region -->` from apps/examples/src.
// With --check it changes nothing, and fails if a page is out of date.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: "boolean" } } });
const allPages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);
const SNIPPET = /(<!-- example: ([\w./-]+)#([\w-]+) -->\n+```\w+\n)[\s\S]*?^```/gm;

function region(file, id) {
  const source = readFileSync(`apps/examples/src/${file}`, "utf8");
  const found = source.match(new RegExp(`^( *)// #region ${id}\\n([\\s\\S]*?)^ *// #endregion`, "m"));
  if (!found) throw new Error(`apps/examples/src/${file} has no region "${id}".`);
  return found[2].replace(new RegExp(`^${found[1]}`, "gm"), "");
}

for (const page of positionals.length > 0 ? positionals : allPages) {
  const text = readFileSync(page, "utf8");
  const filled = text.replace(SNIPPET, (_, head, file, id) => `${head}${region(file, id)}\`\`\``);
  if (filled === text) continue;
  if (!values.check) writeFileSync(page, filled);
  else {
    console.error(`${page} differs from its examples. Run: node scripts/sync-docs.mjs`);
    process.exitCode = 1;
  }
}
