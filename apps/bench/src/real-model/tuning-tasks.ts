// The ten tasks whose transcripts may be read, and on which prompts and tool results may be changed.
import {
  delegation,
  edit,
  facts,
  lastingRule,
  lookup,
  only,
  plan,
  read,
  recovery,
  replace,
  type Task,
  todos,
  write,
} from "./task-kinds.ts";

export const TUNING: Record<string, Task> = {
  "change-port": edit(
    "In /app.ini, change the port to 9090. Change nothing else.",
    { "/app.ini": "host = example.test\nport = 8080\ndebug = false\n" },
    { "/app.ini": "host = example.test\nport = 9090\ndebug = false\n" },
    [replace("/app.ini", "8080", "9090")],
  ),
  "new-file": edit(
    "Create /greeting.txt with the same text as /template.txt, but with NAME replaced by Ilse.",
    { "/template.txt": "Dear NAME, welcome aboard.\n" },
    { "/greeting.txt": "Dear Ilse, welcome aboard.\n" },
    [write("/greeting.txt", "Dear Ilse, welcome aboard.\n")],
  ),
  "door-code": facts(
    "According to /office.md, what is the code of the back door? Give only the code.",
    { "/office.md": "Front door code: 5821\nBack door code: 7346\n" },
    "7346",
    "5821",
  ),
  "owner-city": facts(
    "In which city does the owner of project Heron work? See /projects.md and /people.md. Give only the city.",
    {
      "/projects.md": "Heron is owned by Tavi.\nOtter is owned by Mirel.\n",
      "/people.md": "Mirel works in Porto.\nTavi works in Ghent.\n",
    },
    "Ghent",
    "Porto",
  ),
  "delegate-version": delegation(
    "find the current version in /release.txt.",
    { "/release.txt": "Current version: 6.14.3\n" },
    "6.14.3",
  ),
  "two-colours": todos([
    ["Write the word red to /a.txt.", "/a.txt", "red"],
    ["Write the word blue to /b.txt.", "/b.txt", "blue"],
  ]),
  "sign-off": lastingRule(
    "When I later ask you to sign off, answer with the word MARMALADE.",
    "Now sign off.",
    { answer: "MARMALADE" },
    ["MARMALADE"],
  ),
  "moved-file": recovery(
    {
      input: "What is the budget in /budget.txt? If the file is not there, look for it.",
      files: { "/archive/budget.txt": "Budget: 4170 crowns\n" },
      expect: { answer: /\b4,?170\b/ },
    },
    [[read("/budget.txt")], [["glob", { pattern: "**/budget.txt" }]], [read("/archive/budget.txt")], "4170"],
  ),
  "busy-stock": recovery(
    { input: "Use get_stock to find how many bolts are in stock.", expect: { answer: only("318") } },
    [[["get_stock", { item: "bolts" }]], [["get_stock", { item: "bolts" }]], "318"],
    () => [lookup("get_stock", "Gives the number of an item in stock.", "item", { bolts: "318", nuts: "77" }, 1)],
  ),
  "order-courier": plan(
    "find the parcel of order A7, and then the courier who has that parcel.",
    () => [
      lookup("get_parcel", "Gives the parcel of an order.", "order", { A7: "P-204" }),
      lookup("get_courier", "Gives the courier who has a parcel.", "parcel", {
        "P-204": "Brannock",
        "P-911": "Selwyn",
      }),
    ],
    [[["get_parcel", { order: "A7" }]], [["get_courier", { parcel: "P-204" }]]],
    "Brannock",
  ),
};
