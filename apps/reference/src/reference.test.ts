import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../packages/common/test/temp-folder.ts";
import { gapsOf } from "./gaps.ts";
import { itemsOf } from "./items.ts";
import { pagesOf } from "./pages.ts";
import { readEntryPoints } from "./read.ts";

const SHOP = `
/** A sale. */
export interface Sale { id: string; price: number }
/** A sale that waits. */
export interface Order extends Pick<Sale, "price"> { due: string }
/** A shop. */
export type Shop = Sale & { open(): void };

const SIZES = ["small", "large"] as const;
type Size = (typeof SIZES)[number];
/** The options of buy. */
interface BuyOptions {
  /** Default "small". */
  size?: Size;
  wrap?: boolean;
  card: Card;
}
interface Card { number: string }
/** Buys one. It is paid at once. */
export function buy(options: BuyOptions): void {}
`;

test("shows every member and every type that is named, and reports those with no comment", async () => {
  const folder = tempFolder();
  const compilerOptions = { strict: true, lib: ["es5"], types: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(join(folder, "index.ts"), "export {};");
  writeFileSync(join(folder, "shop.ts"), SHOP);
  const entryPoints = await readEntryPoints(folder, ["index", "shop"], join(folder, "tsconfig.json"));
  const items = itemsOf(entryPoints);
  const pages = pagesOf(entryPoints, items);
  const section = (name) =>
    pages
      .get("shop.md")
      .split(/^## /m)
      .find((each) => each.startsWith(`${name}\n`));

  expect(section("Order")).toContain("| `price` | `number` |");
  expect(section("Shop")).toContain("It has the members of `Sale`.");
  expect(section("Shop")).toContain("| `open` | `() => void` |");
  expect(section("BuyOptions")).toContain('| `size?` | `"large" \\| "small"` | Default "small". |');
  expect(section("BuyOptions")).toContain("This type is not exported. See [Card](#card).");
  expect(pages.get("README.md")).toContain("| [buy](shop.md#buy) | Buys one. |");
  expect(gapsOf(items).map((line) => line.match(/shop\.ts:(\d+: \w+)/)[1])).toEqual([
    "15: wrap",
    "16: card",
    "18: Card",
  ]);
});
