import { expect, test } from "vitest";
import { suggest } from "./errors.ts";

test.each([
  ["modle", 'Did you mean "model"?'],
  ["TOOLS", 'Did you mean "tools"?'],
  ["prompt", 'Did you mean "prompts"?'],
  ["banana", 'Choose from "tools", "model", "prompts".'],
])("%s is answered with: %s", (name, advice) => {
  expect(suggest(name, ["tools", "model", "prompts"])).toBe(advice);
});
