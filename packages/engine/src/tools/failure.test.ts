import { expect, test } from "vitest";
import { describeError } from "./failure.ts";

test.each([
  "Refused:\n  at least 3 items are needed",
  "Too many:\n    at most 5 (you gave 7)",
  "The meeting is\n    at 10:30:15",
  "Bad JSON\n    at line 3, column 4",
  "Not found\n    at /users/42",
  "Expected a number\n    at items[0].price",
])("an error's own words stay: %j", (text) => {
  expect(describeError(new Error(text))).toBe(text);
});

test.each([
  "run (/host/file.js:1:1)",
  "async Promise.all (index 0)",
  "async file:///host/my%20app/file.mjs:10:2",
  "new Thing (C:\\Program Files (x86)\\file.js:3:4)",
  "process.processTicksAndRejections (node:internal/process/task_queues:95:5)",
  "Array.map (<anonymous>)",
])("a stack frame goes: %s", (frame) => {
  expect(describeError(new Error(`Failed\n    at ${frame}\nTry later`))).toBe("Failed\nTry later");
});
