import { AIMessageChunk, ToolMessage } from "@langchain/core/messages";
import fc from "fast-check";
import { piiMiddleware } from "keelson";
import { describe, expect, test } from "vitest";
import { collect } from "../../../engine/test/kit.ts";

const KINDS = ["email", "cn_resident_id", "credit_card", "phone", "ip", "mac_address", "url"];
const all = piiMiddleware(KINDS);
const scrub = (text, middleware = all) => middleware.prepareInput({ update: { text } }).update.text;
const through = (middleware, chunks) =>
  collect(middleware.transformOutput(chunks.map((each) => new AIMessageChunk(each))));
const whole = (chunks) => chunks.reduce((sum, chunk) => sum.concat(chunk), new AIMessageChunk(""));
const SEED = { seed: 5, numRuns: 300 };

const SAMPLES = {
  email: ["ann@example.com", "O'Neil+x@Mail.Example.CO.UK", "josé@bücher.example", "li＠example．com"],
  credit_card: [
    ...["4111111111111111", "4111 1111 1111 1111", "5555-5555-5555-4444", "3782 822463 10005"],
    ...["6205 5000 0000 0000 004", "4111\u00a01111\u00a01111\u00a01111"],
  ],
  phone: [
    ...["+1 (415) 555-0132", "(415) 555-0132", "415.555.0132", "+44 20 7946 0958", "020 7946 0958", "01 99 00 12 34"],
    ...["13800138000", "138 0013 8000", "+86 138-0013-8000", "010-12345678", "１３８００１３８０００"],
  ],
  ip: ["192.0.2.17", "2001:db8::8a2e:370:7334", "2001:DB8:0:0:0:0:0:1"],
  cn_resident_id: ["11010519491231002X", "110105 19491231 002x"],
  mac_address: ["00:00:5e:00:53:af"],
  url: ["https://example.com/a?b=1", "www.example.com"],
};
const samples = Object.entries(SAMPLES).flatMap(([kind, values]) => values.map((value) => [kind, value]));

describe("detectors", () => {
  test.each(samples)("%s %s is found whatever stands around it", (kind, value) => {
    for (const around of ["#", "See #.", "请联系#，谢谢", "'#'", '{"a":"one\\n#\\n"}', "\ufeffkey: #\r\n"]) {
      expect(scrub(around.replace("#", value))).toBe(around.replace("#", `[REDACTED_${kind.toUpperCase()}]`));
    }
  });

  test.each([
    ["2024 4111 1111 1111 1111 12/29 123", "2024 [REDACTED_CREDIT_CARD] 12/29 123"],
    ["tel13800138000", "tel[REDACTED_PHONE]"],
    ["13800138000@example.com", "[REDACTED_EMAIL]"],
    ["a@example.com,b@example.com", "[REDACTED_EMAIL],[REDACTED_EMAIL]"],
    ["192.0.2.1:8080 and [2001:db8::1]:443", "[REDACTED_IP]:8080 and [[REDACTED_IP]]:443"],
  ])("%s", (text, clean) => expect(scrub(text)).toBe(clean));

  test.each([
    "4111 1111 1111 1112 and 110105194912310021 fail their checks",
    "2026-03-09 12:30:45.123, 09-03-2026, 1772000000, 1772000000000",
    "0.4111111111111111, 1,234,567.89, 999.1.1.1, 1.2.3.4.5",
    "vitest@4.1.12, @scope/name, a[1::2], Face::add, std::vector",
    "550e8400-e29b-41d4-a716-446655440000 9f1c13800138000ab2",
  ])("leaves %s", (text) => expect(scrub(text)).toBe(text));

  test("a megabyte with no break in it goes through", () => {
    for (const unit of ["a", "4", "a@", "a.", "4111 ", "f:", "+1", "www."]) {
      expect(scrub(`${unit.repeat(2 ** 20 / unit.length)}\nann@example.com`).endsWith("\n[REDACTED_EMAIL]")).toBe(true);
    }
  });
});

describe("strategies", () => {
  test("mask leaves enough to recognize a value by", () => {
    const masked = scrub("ann@example.com 4111 1111 1111 1111 192.0.2.17", piiMiddleware(KINDS, { strategy: "mask" }));
    expect(masked).toBe("a***@example.com **** **** **** 1111 ***.*.*.**");
  });

  test("hash gives a value one name however it is typed, and another under another key", () => {
    const hash = (text, hashKey) => scrub(text, piiMiddleware(KINDS, { strategy: "hash", hashKey }));
    expect(hash("4111 1111 1111 1111")).toMatch(/^<credit_card_hash:[\da-f]{12}>$/);
    expect(hash("4111 1111 1111 1111, Ann@Example.com")).toBe(hash("4111111111111111, ann@example.com"));
    expect(new Set([hash("a@example.com"), hash("b@example.com"), hash("a@example.com", "key")]).size).toBe(3);
  });

  test.each(["redact", "mask", "hash"])("%s changes nothing the second time, as in a subagent's task", (strategy) => {
    const middleware = piiMiddleware(KINDS, { strategy });
    const once = scrub(samples.map(([, value]) => value).join("\n"), middleware);
    expect(scrub(once, middleware)).toBe(once);
  });
});

describe("output split at random borders", () => {
  const glue = fc.constantFrom(..." \n\t.,-:@()+7x\\n中😀）\u3000", "  ", "word ", "key=", "EMP-1234", "sk-abcdefgh");
  const texts = fc.array(fc.oneof(glue, glue, fc.constantFrom(...samples.map(([, value]) => value))), {
    maxLength: 25,
  });
  const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });
  function split(text, lengths) {
    const pieces = [];
    for (let at = 0; at < text.length; at += pieces.at(-1).length)
      pieces.push(text.slice(at, at + lengths[pieces.length % lengths.length]));
    return pieces;
  }

  test.each([
    ["the built-in kinds", all],
    ["masks", piiMiddleware(KINDS, { strategy: "mask" })],
    [
      "a pattern with a length",
      piiMiddleware("own", { detector: /\bEMP-\d{4}\b|(?<=key=)\w+|sk-\w{4,}/, maxLength: 10 }),
    ],
    [
      "a function with a length",
      piiMiddleware("own", {
        detector: (text) => [...text.matchAll(/EMP-\d{4}/g)].map(({ index }) => ({ start: index, end: index + 8 })),
        maxLength: 8,
      }),
    ],
    ["a pattern without one", piiMiddleware("own", { detector: /\(.*\)/s, strategy: "hash" })],
  ])("reads as the whole text would, for %s", (_, middleware) =>
    fc.assert(
      fc.asyncProperty(texts, sizes, async (parts, lengths) => {
        const text = parts.join("");
        const chunks = await through(middleware, split(text, lengths));
        expect(chunks.map(({ content }) => content).join("")).toBe(scrub(text, middleware));
      }),
      { ...SEED, examples: [[["key=", "sk-abcdefgh", "ann@example.com"], [1]]] },
    ),
  );

  test.each([
    [
      "reasoning",
      (piece) => ({ content: "", additional_kwargs: { reasoning_content: piece } }),
      (m) => m.additional_kwargs.reasoning_content,
    ],
    ["text blocks", (text, n) => ({ content: [{ type: "text", index: n >> 2, text }] }), (m) => m.text],
    [
      "thinking blocks",
      (thinking) => ({ content: [{ type: "thinking", index: 0, thinking }] }),
      (m) => m.content[0].thinking,
    ],
  ])("also in %s", (_, toChunk, read) =>
    fc.assert(
      fc.asyncProperty(texts, sizes, async (parts, lengths) => {
        const text = `So ${parts.join("")}`;
        expect(read(whole(await through(all, split(text, lengths).map(toChunk))))).toBe(scrub(text));
      }),
      { ...SEED, numRuns: 60 },
    ),
  );

  test("also in a call's arguments, and in every copy of them", () =>
    fc.assert(
      fc.asyncProperty(texts, sizes, fc.constantFrom(0, undefined), async (parts, lengths, index) => {
        const q = parts.join("");
        const pieces = split(JSON.stringify({ q, card: 4111111111111111 }).replaceAll("@", "\\u0040"), lengths);
        const chunks = pieces.map((args, n) => ({
          content: [{ type: "input_json_delta", index: 0, input: args }],
          additional_kwargs: { tool_calls: [{ index: 0, function: { arguments: args } }] },
          tool_call_chunks: [{ index, args, ...(n === 0 && { id: "c", name: "s" }) }],
        }));
        const reply = whole(await through(all, chunks));
        const args = { q: scrub(q), card: "[REDACTED_CREDIT_CARD]" };
        expect(reply.tool_calls).toMatchObject([{ id: "c", name: "s", args }]);
        expect([JSON.parse(reply.content[0].input), reply.additional_kwargs]).toEqual([args, {}]);
      }),
      { ...SEED, numRuns: 60 },
    ));

  test("ordinary text is not kept waiting, and reasoning ends before the answer starts", async () => {
    const thought = { content: "", additional_kwargs: { reasoning_content: "Hm" } };
    const chunks = await through(all, [thought, "One ", "two", " 你好", "end"]);
    const shown = chunks.map(({ content, additional_kwargs }) => content || additional_kwargs.reasoning_content);
    expect(shown.filter(Boolean)).toEqual(["Hm", "One ", "two 你好", "end"]);
  });
});

test.each([
  [["emial"], 'Did you mean "email"'],
  [[[]], "takes a kind"],
  [["email", { strategy: "redacted" }], 'Did you mean "redact"'],
  [["email", { applyToOutputs: true }], 'Did you mean "applyToOutput"'],
  [["own", { detector: "(" }], "not a valid pattern"],
  [["own", { detector: async () => [] }], "must return"],
  [["own", { detector: () => ["text"] }], "must return"],
])("refuses %j", (args, text) => {
  expect(() => scrub("text", piiMiddleware(...args))).toThrow(text);
});

test("a Map, a Set and a URL are scrubbed, since a thread stores what they hold", () => {
  const [ann, bob, gone] = ["ann@example.com", "bob@example.com", "[REDACTED_EMAIL]"];
  const home = new URL("https://example.com/");
  const given = [new Map(Object.entries({ [ann]: new Set([bob]), [bob]: 2 })), new URL(`?to=${ann}`, home), home];
  expect(scrub(given, piiMiddleware("email"))).toEqual([
    new Map(Object.entries({ [gone]: new Set([gone]), [`${gone} (2)`]: 2 })),
    `${home}?to=${gone}`,
    home,
  ]);
});

test("an artifact's instances are scrubbed, as a database's rows may be, and the clean ones are kept", () => {
  class Row {}
  const [ann, clean] = [Object.assign(new Row(), { mail: "ann@example.com" }), new Row()];
  Object.assign(clean, { self: clean, at: new Date(0) });
  const result = new ToolMessage({ content: "", tool_call_id: "c", artifact: [ann, ann, clean] });
  const { artifact } = scrub(result, piiMiddleware("email"));
  expect(artifact.slice(0, 2)).toEqual(Array(2).fill({ mail: "[REDACTED_EMAIL]" }));
  expect(artifact[2]).toBe(clean);
});
