// The twenty tasks that give the published figures. Change no prompt or tool for the sake of their transcripts.
import {
  delegation,
  edit,
  facts,
  lastingRule,
  lookup,
  plan,
  read,
  recovery,
  replace,
  type Task,
  todos,
  write,
} from "./task-kinds.ts";

export const SCORING: Record<string, Task> = {
  "fix-spelling": edit(
    "Correct the one misspelt word in /notice.txt. Change nothing else.",
    { "/notice.txt": "The library opens at nine.\nPlease retrun books on time.\n" },
    { "/notice.txt": "The library opens at nine.\nPlease return books on time.\n" },
    [replace("/notice.txt", "retrun", "return")],
  ),
  "remove-line": edit(
    "Remove the line about pears from /list.txt. Change nothing else.",
    { "/list.txt": "2 apples\n5 pears\n1 melon\n" },
    { "/list.txt": "2 apples\n1 melon\n" },
    [replace("/list.txt", "5 pears\n", "")],
  ),
  "append-line": edit(
    "Add the line cache/ at the end of /ignore.txt, and keep the lines that it has.",
    { "/ignore.txt": "build/\nlogs/\n" },
    { "/ignore.txt": "build/\nlogs/\ncache/\n" },
    [replace("/ignore.txt", "logs/", "logs/\ncache/")],
  ),
  "rename-function": edit(
    "Rename the function calc to total in /lib.py and /main.py. Change nothing else.",
    { "/lib.py": "def calc(a, b):\n    return a + b\n", "/main.py": "from lib import calc\nprint(calc(1, 2))\n" },
    { "/lib.py": "def total(a, b):\n    return a + b\n", "/main.py": "from lib import total\nprint(total(1, 2))\n" },
    [replace("/lib.py", "calc", "total"), replace("/main.py", "calc", "total")],
  ),
  "ferry-time": facts(
    "According to /ferries.md, from which pier does the ferry to Orsay leave? Give only the pier's name.",
    { "/ferries.md": "To Lunga: Cobble Pier\nTo Orsay: Tamarisk Pier\n" },
    "Tamarisk",
    "Cobble",
  ),
  "unnamed-file": facts(
    "One of the files in /notes names the guest network. What is its name? Give only the name.",
    {
      "/notes/a.md": "The plants are watered on Fridays.\n",
      "/notes/b.md": "The guest network is called Quillfeather.\n",
    },
    "Quillfeather",
  ),
  "sum-of-two": facts(
    "How many crates do /east.txt and /west.txt list together? Give only the number.",
    { "/east.txt": "Crates: 120\n", "/west.txt": "Crates: 345\n" },
    "465",
  ),
  "three-hops": facts(
    "Which drawer has the key to the room where the telescope is? See /items.md, /rooms.md and /keys.md. Give only the drawer's name.",
    {
      "/items.md": "The telescope is in room 12.\nThe globe is in room 15.\n",
      "/rooms.md": "Room 15 opens with the iron key.\nRoom 12 opens with the brass key.\n",
      "/keys.md": "The iron key is in drawer Alder.\nThe brass key is in drawer Rowan.\n",
    },
    "Rowan",
    "Alder",
  ),
  "delegate-author": delegation(
    "find who wrote /report.md.",
    { "/report.md": "# Tides\nWritten by Odalys.\n" },
    "Odalys",
  ),
  "delegate-cheapest": delegation(
    "name only the cheapest supplier in /prices.csv.",
    { "/prices.csv": "supplier,price\nVarnhem,41\nKestrin,29\nDolmer,35\n" },
    "Kestrin",
    "Varnhem",
    "Dolmer",
  ),
  "delegate-error": delegation(
    "find the error code in the files under /logs.",
    { "/logs/one.log": "started\nready\n", "/logs/two.log": "started\nerror code E5530\n" },
    "E5530",
  ),
  "three-files": todos([
    ["Write the word one to /1.txt.", "/1.txt", "one"],
    ["Write the word two to /2.txt.", "/2.txt", "two"],
    ["Write the word three to /3.txt.", "/3.txt", "three"],
  ]),
  "copy-and-mark": todos(
    [
      ["Copy the text of /motto.txt to /copy.txt.", "/copy.txt", "slow and steady"],
      ["Write the word copied to /status.txt.", "/status.txt", "copied"],
    ],
    { "/motto.txt": "slow and steady\n" },
  ),
  "split-record": todos(
    [
      ["Write only the ship's name from /ship.txt to /name.txt.", "/name.txt", "Petrel"],
      ["Write only its year to /year.txt.", "/year.txt", "1931"],
    ],
    { "/ship.txt": "Name: Petrel\nYear: 1931\n" },
  ),
  "locker-number": lastingRule(
    "Remember that my locker number is 6093. I will ask for it later.",
    "What is my locker number?",
    { answer: "6093" },
    ["6093"],
  ),
  "where-to-save": lastingRule(
    "Whenever I ask you to save a word, write just that word to /vault/word.txt.",
    "Save the word lantern.",
    { files: { "/vault/word.txt": "lantern" } },
    [[write("/vault/word.txt", "lantern")], "Saved."],
  ),
  "edit-misses": recovery(
    {
      input: 'In /job.ini, replace "retries=3" so that there are 5 retries. Keep the spacing that the file has.',
      files: { "/job.ini": "retries = 3\ndelay = 30\n" },
      expect: { files: { "/job.ini": "retries = 5\ndelay = 30\n" } },
    },
    [
      [replace("/job.ini", "retries=3", "retries=5")],
      [read("/job.ini")],
      [replace("/job.ini", "retries = 3", "retries = 5")],
      "Done.",
    ],
  ),
  "wrong-argument": recovery(
    { input: "Use get_depth to find the depth of the harbour at Oslo.", expect: { answer: "23" } },
    [[["get_depth", { harbour: "Oslo" }]], [["get_depth", { harbour: "NO-OSLO" }]], "23 metres"],
    () => [
      lookup("get_depth", "Gives a harbour's depth.", "harbour", { "NO-OSLO": "23 metres", "SE-LUND": "9 metres" }),
    ],
  ),
  "book-shelf": plan(
    "find the book that member M3 has reserved, then its shelf, and then the wing which has that shelf.",
    () => [
      lookup("get_book", "Gives the book that a member has reserved.", "member", { M3: "B-58" }),
      lookup("get_shelf", "Gives the shelf of a book.", "book", { "B-12": "S-1", "B-58": "S-9" }),
      lookup("get_wing", "Gives the wing that a shelf is in.", "shelf", { "S-1": "Larch", "S-9": "Juniper" }),
    ],
    [[["get_book", { member: "M3" }]], [["get_shelf", { book: "B-58" }]], [["get_wing", { shelf: "S-9" }]]],
    "Juniper",
  ),
  "two-weights": plan(
    "find the cargo of trucks T1 and T2, then the weight of each cargo, and give the total weight.",
    () => [
      lookup("get_cargo", "Gives the cargo of a truck.", "truck", { T1: "slate", T2: "wool" }),
      lookup("get_weight", "Gives the weight of a cargo in kilograms.", "cargo", { slate: "610", wool: "125" }),
    ],
    [
      [
        ["get_cargo", { truck: "T1" }],
        ["get_cargo", { truck: "T2" }],
      ],
      [
        ["get_weight", { cargo: "slate" }],
        ["get_weight", { cargo: "wool" }],
      ],
    ],
    "735",
  ),
};
