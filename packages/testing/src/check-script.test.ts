import { scriptedEndpoint, scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";

test.each([
  ["Hello.", /a list of replies/],
  [undefined, /a list of replies/],
  [[toolCall("ls"), "Done."], /calls go in a list/],
])("a script of the wrong shape is refused at once (%#)", async (script, message) => {
  expect(() => scriptedModel(script)).toThrow(message);
  await expect(scriptedEndpoint(script)).rejects.toThrow(message);
});

test("so is a lone call that a function gives", async () => {
  await expect(scriptedModel(() => toolCall("ls")).invoke("Hello")).rejects.toThrow(/calls go in a list/);
});
