import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkerOf } from "./check.ts";
import { findClaims } from "./parse.ts";
import { toSource } from "./state.ts";

async function check(text, ...readings) {
  const checker = checkerOf(readings.map(toSource));
  return (await findClaims(text)).map((claim) => checker(claim, ["/"]));
}

const statusOf = (quote, text) =>
  checkerOf([toSource({ source: "/a.md", text })])({ target: "/a.md", quote, at: 0, isLink: true }, ["/"]).status;

describe("a quote", () => {
  test.each([
    ["readers do not block writers", "Readers  do not\r\n  block\u00a0writers."],
    ["it's called 'WAL' here", "It’s called “WAL” here"],
    ["a very fast log file", "a **very** _fast_ [log](https://a.org/x_(y)) `file`"],
    ["a **very** fast log", "a very fast log"],
    ["one two three", "> one\n> two\n\n- three"],
    ["Redis 5 ms", "| Redis | 5 ms |"],
    ["the log … is merged later.", "The log grows with each write, and is merged later on"],
    ["the log [...] merged", "The log is later merged"],
    ["...is merged later...", "The log is merged later on"],
    ["[T]he log is merged", "Then the log is merged"],
    ["wait... what", "wait… what"],
    ["international well-known office", "inter-\nnational well-\nknown oﬃce"],
    ["inter- national well‐ known office", "inter-\nnational well‐\nknown office"],
    ["pre- and post-war", "pre- and post-war"],
    ["Tools • a saw • an adze", "Tools\n• a saw\n• an adze"],
    ["- **a saw**\n- an adze", "Tools\n- **a saw**\n- an adze"],
    ["> ## Sharp tools", "Notes\n> ## Sharp tools"],
    ["a disaster. It cost more", "a disaster.^12 It cost more"],
    ["the breakwater", "the breakwater^1 fell"],
    ["café au lait", "cafe\u0301 au lait"],
    ["10-20 ms, or -5 °C", "10–20 ms, or −5 °C"],
    ["fast -- and safe", "fast—and safe"],
    ["R&D is big", "R&amp;D&nbsp;is<br>big"],
    ["is old. It is large", "is old.[1][2] It is large"],
    ["is old and large", "is old[[1](https://a.org/#n)] and large"],
    ["press the key", "press ![an icon](https://a.org/i.png) the key"],
    ["the log … is merged", "The log, which is not at all small, is merged"],
    ["5 apples", "Buy:\n- 5 apples"],
    ["is old and large", "is old[[1]](#cite_note-1) and[^2] large"],
    ["读操作不会阻塞写操作", "在 WAL 模式下，读操作**不会**阻塞\n写操作。"],
    ["журнал упреждающей записи", "Это журнал упреждающей записи."],
  ])("%j is in %j", (quote, text) => expect(statusOf(quote, text)).toBe("verified"));

  test.each([
    ["possible to do", "impossible to do"],
    ["toxic paint", "non-toxic paint"],
    ["safe to use", "**un**safe to use"],
    ["you can", "you can't"],
    ["were here", "we're here"],
    ["they resign", "they re-sign"],
    ["now here", "nowhere"],
    ["now- here", "nowhere"],
    ["is 2 3", "is 2•3"],
    ["> $5 each", "They cost $5 each"],
    ["costs 3", "costs 3.5"],
    ["costs 1", "costs 1,000"],
    ["costs 1.000", "costs 1,000"],
    ["5 mg", "take .5 mg"],
    ["5 degrees", "at -5 degrees"],
    ["5 degrees", "at −**5** degrees"],
    ["$5 a share", "at -$5 a share"],
    ["5 ms", "in <5 ms"],
    ["5 mg", "> 5 mg"],
    ["up 5", "up 5%"],
    ["up 5", "up **5**%"],
    ["costs 10", "costs 10 000"],
    ["is 10", "is 10^3"],
    ["written in C", "written in C++"],
    ["= 5", "x != 5"],
    ["takes 5", "takes 5-10 ms"],
    ["is 102", "is 10²"],
    ["is 23", "is 2*3"],
    ["x > y", "x < y"],
    ["10 Mb", "10 MB"],
    ["US troops", "us troops"],
    ["it works?", "it works."],
    ["it is … safe", "it is not safe"],
    ["the drug is … safe for children", "The drug is not thought to be safe for children"],
    ["the drug is … safe for children", "The drug is not, by any measure, safe for children"],
    ["safe … it is", "it is safe"],
    ["the … end", `the ${"long ".repeat(100)}end`],
    ["安全", "这不安全"],
    ["有三十", "有三十五个"],
    ["one\0two", "one\0two"],
  ])("%j is not in %j", (quote, text) => expect(statusOf(quote, text)).toBe("misquoted"));

  test("may span two reads that follow one another, but not two that do not", async () => {
    const read = (line) => [
      { source: "/a.md", line: 1, text: "title\nthe log is" },
      { source: "/a.md", line: 2, text: "the log is" },
      { source: "/a.md", line, text: "merged later" },
    ];
    const cite = '"log is merged" [a](/a.md)';
    expect(await check(cite, ...read(3))).toMatchObject([{ status: "verified", place: { line: 2, start: 10 } }]);
    expect(await check(cite, ...read(4))).toMatchObject([{ status: "misquoted" }]);
  });

  const WORDS = "the log is not never merged can't readers block un-safe impossible 3.5 -7 1,000 42% $9 日 志".split(
    " ",
  );
  const words = fc.array(fc.constantFrom(...WORDS), { minLength: 4, maxLength: 12 });
  const dress = fc.array(fc.constantFrom("$& ", "**$&** ", "$&\n", "“$&” ", "[$&](https://a.org/b) ", "`$&`  "), {
    minLength: 12,
  });
  const dressed = (list, forms) => `Start ${list.map((word, at) => word.replace(/.+/, forms[at])).join("")}finish`;

  test("is found under any Markdown, and its place holds its words", () => {
    const property = fc.property(words, dress, (list, forms) => {
      const text = dressed(list, forms);
      const claim = { target: "/a.md", quote: list.join(" "), at: 0, isLink: true };
      const { place } = checkerOf([toSource({ source: "/a.md", text })])(claim, ["/"]);
      expect(statusOf(claim.quote, text.slice(place?.start ?? 0, place?.end ?? 0))).toBe("verified");
    });
    fc.assert(property, { seed: 14, numRuns: 300 });
  });

  test("is never verified once a word, number, sign or negation is altered", () => {
    const alterations = [
      () => "other",
      () => "",
      (word) => `not ${word}`,
      (word) => word.slice(1),
      (word) => word.slice(0, -1),
      (word) => word.replace(/.*-|^im|n?'t/, ""),
      (word) => word.replace(/\d/, (digit) => String((Number(digit) + 1) % 10)),
      (word) => word.replace(/[.,]/, ""),
      (word) => word.replace(/^(?=\d)/, "-"),
      (word) => word.replace(/(?<=\w\w)(?=\w)/, " "),
    ];
    const property = fc.property(words, dress, fc.nat(), fc.constantFrom(...alterations), (list, forms, at, alter) => {
      const quote = list
        .with(at % list.length, alter(list[at % list.length]))
        .filter(Boolean)
        .join(" ");
      // An alteration can leave a run of whole words that the source does hold. "9" is the number in "$9".
      fc.pre(!` ${list.join(" ")} `.includes(` ${quote} `) && !quote.startsWith("9"));
      // A lone "-" at the start is a bullet, and a lone "$" at the end is a whole sign.
      fc.pre(!quote.startsWith("- ") && !quote.endsWith("$"));
      expect(statusOf(quote, dressed(list, forms))).toBe("misquoted");
    });
    fc.assert(property, { seed: 14, numRuns: 2000 });
  });
});

describe("the forms of a citation", () => {
  const URL = "https://a.org/wal";
  const page = { source: URL, title: "Write-Ahead Logging", text: "In WAL mode, readers do not block writers." };
  const file = { source: "/docs/my notes.md", text: page.text };
  const plain = { source: "/docs/a.md", text: page.text };
  const forms = [
    `"Q" [a](${URL})`,
    `\uFEFFIt says "Q." ([a](${URL}#part "Title"))\r\n`,
    `**“Q”** — [a](http://www.a.org/wal/?utm_source=x)`,
    `文档说「Q」（${URL}）。后面`,
    `文档说"Q"[来源](${URL})`,
    `„Q“ <${URL}>`,
    `«Q», says ${URL}.`,
    `"Q" (source: ${URL})`,
    `["Q"](${URL})`,
    `"Q" <a href="${URL}">a</a>`,
    `According to [a](${URL}), "Q".`,
    `"Q" [a][wal]\n\n[wal]: ${URL}`,
    `"Q" [1]\n\n[1]: ${URL}`,
    `"Q"[^Wal]\n\n[^wal]: [a](${URL})`,
    `"Q"[^1]\n\n[^1]: ${URL}`,
    `"Q" [1].\n\nSources:\n[1] Write-Ahead Logging: ${URL}`,
    `"Q" [1].\n\n- [1] /docs/a.md`,
    `"Q" [1]\n\n[1] Write-Ahead Logging`,
    `"Q"【1】\n\n## 来源\n1. [a](${URL})`,
    `"Q"<sup>1</sup>\n\n1) ${URL}`,
    `"Q" [[1]](${URL})`,
    `> Q\n> — [a](${URL})`,
    `> "Q"\n\nSource: ${URL}`,
    `| Words | Source |\n|---|---|\n| "Q" | [a](${URL}) |`,
    `"Q" [a](/docs/my notes.md)`,
    `"Q" (/docs/my notes.md)`,
    `See [a](${URL}), "Q".`,
    `"Q" [a](docs/a.md:L1-L2)`,
    `"Q" [a](a.org/wal#part)`,
    `"Q" (Hipp et al., 2010, [a](${URL}))`,
    `- "Q".\n  - **Source:** [a](${URL})`,
    `[a](${URL}) says:\n\n> Q`,
    `From [a](${URL}):\r\n> "Q"`,
    `| Source | Words |\n|---|---|\n| [a](${URL}) | "Q" |`,
    `"Q" [a](docs/my%20notes.md#L3)`,
    `"Q" [a](<file:///docs/my notes.md>)`,
    '"Q" (`./docs/a.md:1`)',
    `A 5" disk, "fast" and so on: "Q" [a](${URL})`,
  ];
  test.each(forms)("%j", async (form) => {
    const statuses = async (quote) =>
      (await check(form.replace("Q", quote), page, file, plain)).map(({ status }) => status);
    expect(await statuses("readers do not block writers")).toEqual(["verified"]);
    expect(await statuses("readers do block writers")).toEqual(["misquoted"]);
  });

  test.each([
    [`See [a](${URL}) and https://b.org/x_(y).`, ["read", "unread"]],
    [`[a](${URL}?id=2) [b](${URL}/more) [c](https://a.org)`, ["unread", "unread", "unread"]],
    [`Fast [1, 2] and safe [1][3].\n\n[1] ${URL}\n[2] https://b.org`, ["read", "unread", "read", "unread"]],
    [`Fast [1][2].\n\n[1]: ${URL}\n[2]: https://b.org`, ["read", "unread"]],
    [`Fast [1].\n\n1. Smith, "Write-Ahead Logging", ${URL}\n2. https://b.org`, ["read", "read", "unread"]],
    [`Fast.[^1]\n\n[^1]: "readers block" ${URL}`, ["read", "misquoted"]],
    [`"readers do" and "writers do" [a](${URL})`, ["verified", "misquoted"]],
    [`"writers say "no" block writers" [a](${URL})`, ["misquoted"]],
    [`"In [WAL](https://b.org) mode" [a](${URL})`, ["verified"]],
    [`"made up" is my word, and see also the page [a](${URL})`, ["read"]],
    [`According to [a](${URL}), "readers do". [b](https://b.org) says "writers do".`, ["verified", "unread"]],
    [`[b](https://b.org): "writers do"\n[a](${URL}): "readers do"`, ["unread", "verified"]],
    [`As in [b](https://b.org), "readers do" [a](${URL}) and more.`, ["unread", "verified"]],
    [`See [a](${URL}), "Some title".`, ["read"]],
    [`More is in **[a](${URL})**, “Backups”, and in [b](https://b.org), "2. Locks".`, ["read", "unread"]],
    [`- [a](${URL}), "Some title"\n- 参见[a](${URL})，「备份」`, ["read", "read"]],
    [`According to [a](${URL}), "Writers block".`, ["misquoted"]],
    [`It is slow. In [a](${URL}), "Writers block".`, ["misquoted"]],
    [`See [a](${URL}): "Writers block".`, ["misquoted"]],
    ['"fast" (as with Node.js), "safe" (See the other notes.pdf)', []],
    ['"made up" [7]', ["unread"]],
    [`"readers do" [a](${URL})[^1]\n\n[^1]: Only a remark.`, ["verified"]],
    [`> Note that\n> [a](${URL}) has more.\n\n[a](${URL})`, ["read", "read"]],
    [`1. "readers do" [1]\n2. "writers do" [2]\n\nSources\n\n1. ${URL}\n2. ${URL}`, ["verified", "misquoted"]],
    [`"readers do" [1]\n\n[1] ${URL}\n\n# Next\n\n"readers do" [1]\n\n[1] https://b.org`, ["verified", "unread"]],
    [`Fast [1].\r\n\r\nSources:\r\n[1] ${URL}\r\n[2] https://b.org\r\n`, ["read", "unread"]],
    ["`https://b.org`, ![x](/x.png), [up](#top), a[1], Node.js, [me](mailto:a@b.org)\n```\n[a](/b.md)\n```", []],
    ["A remark.[^1]\n\n[^1]: Only a remark.", []],
  ])("%j gives %j", async (text, statuses) => {
    expect((await check(text, page)).map(({ status }) => status)).toEqual(statuses);
  });

  test("a citation can name the page of a PDF, and is held to it", async () => {
    const pages = [2, 3].map((page) => ({ source: "/a.pdf", page, text: `this is sheet ${page} of it` }));
    const cite = async (text) => (await check(text, ...pages))[0];
    const found = { source: "/a.pdf", status: "verified", place: { page: 3 } };
    for (const link of [
      "[a](/a.pdf#page=3)",
      "[a, p. 3](/a.pdf)",
      "(/a.pdf, page 3)",
      "[a](/a.pdf)",
      "[第3页](/a.pdf)",
    ]) {
      expect(await cite(`"sheet 3" ${link}`)).toMatchObject(found);
    }
    expect(await cite('"sheet 2 of it this is" [a](/a.pdf#page=3)')).toMatchObject({ status: "verified" });
    expect(await cite('"sheet 3" [a](/a.pdf#page=2)')).toMatchObject({ status: "misquoted", page: 2 });
    expect(await cite("[a](/a.pdf#page=9)")).toMatchObject({ status: "unread", page: 9 });
  });
});

test.each([
  ["/Étude (final) 2024.pdf", "(/Étude (final) 2024.pdf, p. 1)"],
  ["/Annual Report.pdf", "(Annual Report.pdf, page 1)"],
  ["/BUDGET #2 100%.PDF", "[a](</BUDGET #2 100%.PDF#page=1>)"],
  ["/BUDGET #2.PDF", "[a](/BUDGET%20#2.PDF#page=1)"],
  ["/SCAN.PDF", "(/SCAN.PDF, p. 1)"],
  ["/d/SCAN.PDF", "(`d/SCAN.PDF#page=1`)"],
])("%s is cited by %s", async (source, citation) => {
  const cite = (quote) => check(`"${quote}" ${citation}`, { source, page: 1, text: "the tide rose" });
  expect(await cite("tide rose")).toMatchObject([{ source, page: 1, status: "verified" }]);
  expect(await cite("tide fell")).toMatchObject([{ source, status: "misquoted" }]);
});

describe("a quote that runs on to the next page", () => {
  const cite = async (quote, ...texts) => {
    const pages = texts.map((text, index) => ({ source: "/a.pdf", page: index + 5, text }));
    return (await check(`"${quote}" [a](/a.pdf#page=5)`, ...pages))[0];
  };

  test.each([
    ["It shall be\n3", "painted red."],
    ["It shall be\nPage 5 of 9", "painted red."],
    ["Minutes\nIt shall be\n105", "Minutes\npainted red.\n106"],
    ["It shall be\n1/2/24 Minutes\nfile:///a 5/9", "painted red.\n1/2/24 Minutes\nfile:///a 6/9"],
    ["It shall be paint-\n5", "6\ned red."],
  ])("leaves out the margins of %j and %j", async (...texts) => {
    const { status, place } = await cite("shall be painted red", ...texts);
    expect([status, place?.page, texts[0].slice(place?.start, place?.start + 5)]).toEqual(["verified", 5, "shall"]);
  });

  test.each([
    ["It shall be\nby no means", "painted red."],
    ["It shall be\n500", "painted red.\n700"],
    ["It shall be\n3\npainted red.", "More."],
  ])("leaves out nothing else of %j and %j", async (...texts) => {
    expect((await cite("shall be painted red", ...texts)).status).toBe("misquoted");
  });
});
