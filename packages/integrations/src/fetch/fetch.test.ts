// Every name here resolves to loopback, and every port is that of a server which the test has started.
// Other addresses are only ever given to the pure functions of the guard.
import { once } from "node:events";
import { createServer } from "node:http";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { KEEPS_SOURCES } from "@keelson/middleware/shared";
import { createMiddleware } from "keelson";
import { fetchTool } from "keelson/fetch";
import { toolCall } from "keelson/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { setUp } from "../../../engine/test/kit.ts";
import { pdfOf } from "../../../middleware/test/pdf.ts";
import { guardFor, isPublic } from "./addresses.ts";

/** Serves `[headers, body, status]` or a handler by path, and counts connections. */
async function site(routes = {}) {
  const server = createServer((request, response) => {
    const route = routes[request.url] ?? [{}, "", 404];
    if (typeof route === "function") route(response);
    else response.writeHead(route[2] ?? 200, route[0]).end(route[1]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(() => resolve(undefined)).closeAllConnections()));
  const { port } = server.address();
  const seen = { port, url: `http://localhost:${port}`, connections: 0 };
  server.on("connection", () => seen.connections++);
  return seen;
}

const typed = (type, body, more = {}) => [{ "content-type": type, ...more }, body];
const redirect = (location) => [{ location }, "", 302];

async function fetched(urls, options = {}) {
  const tools = [fetchTool({ allow: ["localhost"], resolve: async () => ["127.0.0.1"], ...options })];
  const middleware = [createMiddleware({ name: "Keeper", provides: [[KEEPS_SOURCES, true]] })];
  const calls = urls.map((url) => toolCall("fetch_url", typeof url === "string" ? { url } : url));
  const { messages } = await setUp([calls, "done"], { tools, middleware }).run();
  return messages.filter(({ type }) => type === "tool");
}
const textsOf = async (...args) => (await fetched(...args)).map(({ text }) => text);

const PROSE = "A keelson binds the floor_timbers to the keel, and stiffens the whole hull. ".repeat(9).trim();
const ARTICLE = `<title>Keelsons</title><script>track()</script><nav><a href="/home">Home</a></nav>
<article><h2>Use</h2><p>${PROSE}</p><p>See <a href="more?a=1">more</a> &amp; <b>read</b>.</p><p hidden>Unseen</p>
<table><tr><th>Wood</th><th>Size</th></tr><tr><td>Oak</td><td>12</td></tr></table><pre>a\n  b</pre></article>`;

test("a page comes as Markdown of its main text, and is a source under both its addresses", async () => {
  const { url } = await site({ "/old": redirect("/d/page"), "/d/page": typed("text/html", ARTICLE) });
  const [main, whole] = await fetched([`${url}/old`, { url: `${url}/d/page`, whole: true }]);
  for (const part of [
    `# Keelsons\nURL: ${url}/d/page\n`,
    "## Use",
    PROSE,
    `[more](${url}/d/more?a=1) & **read**`,
    "| Oak | 12",
    "```\na\n  b\n```",
  ]) {
    expect(main.text).toContain(part);
  }
  expect(main.text).not.toMatch(/Home|track|Unseen/);
  expect(whole.text).toContain(`[Home](${url}/home)`);
  expect(main.artifact.sources).toEqual([
    { source: `${url}/d/page`, title: "Keelsons", aliases: [`${url}/old`], text: expect.stringContaining(PROSE) },
  ]);
});

test.each([
  "<p hidden>Unseen</p>",
  '<div HIDDEN="hidden"><p>Unseen</p></div>',
  '<span style="display:none">Unseen</span>',
  '<p style="color: red; DISPLAY : None !important;">Unseen</p>',
  '<p style="visibility: hidden">Unseen</p>',
  "<dialog>Unseen</dialog>",
])("%s is left out, of the main text and of the whole page", async (hidden) => {
  const shown = '<p hidden="until-found">Folded</p><p style="--display: none; display: block">Styled</p>';
  const { url } = await site({ "/": typed("text/html", `<body style="display:none">${shown}${hidden}`) });
  const texts = await textsOf([url, { url, whole: true }]);
  expect(texts).toEqual(Array(2).fill(expect.stringMatching(/\n\nFolded\n\nStyled$/)));
});

test("a table of data keeps its columns, and one that only arranges a page is dropped", async () => {
  const data =
    "<table><caption>Woods</caption><thead><tr><th>a<th>b<th>c<tbody><tr><td colspan=2>x|y<br>z<td><tr><td><td>1<td>2</table>";
  const { url } = await site({ "/": typed("text/html", `<table><tr><td><h2>Title</h2><td>${data}</table>`) });
  expect((await fetched([url]))[0].artifact.sources[0].text).toBe(
    "## Title\n\nWoods\n\n| a | b | c |\n| --- | --- | --- |\n| x\\|y z | |  |\n|  | 1 | 2 |",
  );
});

test("a raised or lowered number does not join the number before it", async () => {
  const html =
    "<p>10<sup>3</sup>, 10<sup>-2</sup>, 101<sub>2</sub>, H<sub>2</sub>O, 4<sup>th</sup>, 5<sup><a href=#n>1</a></sup>";
  const { url } = await site({ "/": typed("text/html", html) });
  expect((await fetched([url]))[0].artifact.sources[0].text).toBe(`10^3, 10^-2, 101_2, H2O, 4th, 5[[1](${url}/#n)]`);
});

test("a PDF comes by page, whatever type the server gives it", async () => {
  const { url } = await site({ "/a": typed("text/html", pdfOf([["One"], ["Two"]], { title: "Paper" })) });
  const [{ text, artifact }] = await fetched([`${url}/a`]);
  expect(text).toBe(`# Paper\nURL: ${url}/a\n\n[Page 1]\nOne\n[Page 2]\nTwo`);
  expect(artifact.sources).toMatchObject([
    { page: 1, text: "One" },
    { page: 2, text: "Two" },
  ]);
});

test("text is unpacked, and read in the encoding that the server or the page names", async () => {
  const routes = {
    "/gzip": typed("application/json", gzipSync('"中文"'), { "content-encoding": "gzip" }),
    "/br": typed("text/markdown", brotliCompressSync("中文"), { "content-encoding": "br" }),
    "/header": typed("text/plain; charset=GBK", Buffer.from("d6d0cec4", "hex")),
    "/meta": typed("text/html", Buffer.from("<meta charset=gb2312><p>\xd6\xd0\xce\xc4", "latin1")),
    "/bom": typed("text/plain", Buffer.from("\uFEFF中文", "utf16le")),
    "/untyped": [{}, "<!DOCTYPE html><p>中文</p>"],
  };
  const { url } = await site(routes);
  expect(await textsOf(Object.keys(routes).map((path) => url + path))).toEqual(
    Array(6).fill(expect.stringMatching(/\n\n"?中文"?$/)),
  );
});

test("each failure and each limit is an error that says why", async () => {
  const cases = {
    "/missing": [undefined, "404 Not Found"],
    "/loop": [redirect("/loop"), "more than 2 times"],
    "/large": [typed("text/plain", "a".repeat(20_001)), "limit of 20000 bytes"],
    "/unpacks": [
      typed("text/plain", gzipSync("a".repeat(1e6)), { "content-encoding": "gzip" }),
      "limit of 20000 bytes",
    ],
    "/cut": [
      (response) => response.writeHead(200, { "content-length": 99 }).write("part", () => response.destroy()),
      "aborted",
    ],
    "/image": [typed("image/png", "x"), "image/png"],
    "/app": [typed("text/html", "<div id=app></div><script>go()</script>"), "JavaScript"],
    "/deep": [typed("text/html", "<div>".repeat(500)), "nested"],
    "/scan": [typed("application/pdf", pdfOf([[]])), "scanned"],
  };
  const { url } = await site(Object.fromEntries(Object.entries(cases).map(([path, [route]]) => [path, route])));
  const texts = await textsOf(
    Object.keys(cases).map((path) => url + path),
    { maxBytes: 20_000, maxRedirects: 2 },
  );
  expect(texts).toEqual(
    Object.values(cases).map(([, words]) => expect.stringMatching(`^Error: Could not read .*${words}`)),
  );
});

test("the time limit covers the lookup, the headers and the body", async () => {
  const { url } = await site({ "/silent": () => {}, "/slow": (response) => response.write("part") });
  const texts = [
    ...(await textsOf([url], { timeoutMs: 200, resolve: () => new Promise(() => {}) })),
    ...(await textsOf([`${url}/silent`, `${url}/slow`], { timeoutMs: 200 })),
  ];
  expect(texts).toEqual(Array(3).fill(expect.stringContaining("took over 0.2 s")));
});

describe("the guard", () => {
  const refused = (count) =>
    Array(count).fill(expect.objectContaining({ response_metadata: expect.objectContaining({ failure: "refused" }) }));

  test("refuses a name that resolves to a local address, before any connection", async () => {
    const server = await site();
    const urls = [server.url, `https://localhost:${server.port}`, `localhost:${server.port}`];
    expect([await fetched(urls, { allow: [] }), server.connections]).toEqual([refused(3), 0]);
  });

  test("refuses a local address before any connection, however it is written, and after a redirect too", async () => {
    const inner = await site({ "/": typed("text/plain", "inside") });
    const hosts = ["127.0.0.1", "127.1", "2130706433", "0x7f.0.0.1", "[::ffff:127.0.0.1]"];
    const urls = [
      ...hosts.map((host) => `http://${host}:${inner.port}/`),
      `https://127.0.0.1:${inner.port}/`,
      `ftp://localhost:${inner.port}/`,
      `http://ann:word@localhost:${inner.port}/`,
    ];
    const front = await site(Object.fromEntries(urls.map((url, n) => [`/${n}`, redirect(url)])));
    expect(await fetched([...urls, ...urls.map((_, n) => `${front.url}/${n}`)])).toEqual(refused(16));
    expect([front.connections, inner.connections]).toEqual([8, 0]);
  });

  test("looks a name up once for each connection, and needs all of that answer to pass", async () => {
    const server = await site({ "/": redirect("/next"), "/next": typed("text/plain", "inside") });
    const answers = [["127.0.0.1"], ["127.0.0.1", "no address"]];
    expect(await fetched([server.url], { allow: ["127.0.0.1"], resolve: async () => answers.shift() })).toEqual(
      refused(1),
    );
    expect([answers, server.connections]).toEqual([[], 1]);
  });

  test("tells public addresses from all others", () => {
    const closed = `0.0.0.0 127.8.0.1 10.0.0.1 172.31.0.1 192.168.0.1 169.254.0.1 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255
      :: ::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::a00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1 2001:db8::1 name`;
    expect(closed.split(/\s+/).filter(isPublic)).toEqual([]);
    const open = ["11.0.0.1", "172.32.0.1", "2a00::1", "::ffff:11.0.0.1", "64:ff9b::b00:1"];
    expect(open.filter(isPublic)).toEqual(open);
  });

  test("allows the names, addresses and ranges that are listed, and no others", () => {
    const guard = guardFor(["Wiki.test", "10.1.0.0/16", "::1"]);
    const through = [
      guard("wiki.test.", "192.168.0.1"),
      guard("a", "10.1.2.3"),
      guard("a", "::ffff:10.1.2.3"),
      guard("a", "::1"),
    ];
    const stopped = [guard("a.wiki.test", "192.168.0.1"), guard("a", "10.2.0.1"), guard("a", "127.0.0.1")];
    expect([through, stopped]).toEqual([Array(4).fill(true), Array(3).fill(false)]);
  });
});

test.each([
  { allow: "localhost" },
  { allow: ["localhost:80"] },
  { allow: ["10.0.0.0/99"] },
  { maxBytes: 0 },
  { timeout: 5 },
])("the options %j are refused", (options) =>
  expect(() => fetchTool(options)).toThrow(expect.objectContaining({ code: expect.stringMatching(/_OPTION$/) })),
);
