import { createHash } from "node:crypto";

const LONGEST = 64;
const DIGEST = 8;

/**
 * A distinct `<server>__<tool>` for each pair, in the characters that every provider takes.
 * Names are stored in threads and in approval rules, so they never depend on the order of the list.
 */
export function toolNames(pairs: readonly (readonly [server: string, tool: string])[]): string[] {
  // Gemini also wants a letter or an underscore first.
  const plain = pairs.map((pair) =>
    pair
      .join("__")
      .replace(/[^\w-]/gu, "_")
      .replace(/^(?=[\d-])/, "_"),
  );
  return plain.map((name, index) => {
    const original = JSON.stringify(pairs[index]);
    const unique = plain.indexOf(name) === plain.lastIndexOf(name);
    if (unique && name.length <= LONGEST && /^\p{ASCII}*$/u.test(original)) return name;
    const digest = createHash("sha256").update(original).digest("hex").slice(0, DIGEST);
    return `${name.slice(0, LONGEST - DIGEST - 1)}_${digest}`;
  });
}
