import fc from "fast-check";
import { createDeepAgent, createTool } from "keelson";
import { chatModel } from "keelson/models";
import { beforeEach, describe, expect, test } from "vitest";
import { z } from "zod/v4";
import { clearSettings, connected, serve } from "../../test/kit.ts";

beforeEach(clearSettings);

const event = (delta, finish_reason?) =>
  `data: ${JSON.stringify({ id: "r1", choices: [{ delta, finish_reason }] })}\n\n`;
const sse = (raw) => ({ raw, contentType: "text/event-stream" });
const events = (deltas) => sse(`${deltas.map((delta) => event(delta)).join("")}${event({}, "stop")}data: [DONE]\n\n`);

async function streamed(model): Promise<any> {
  let whole;
  for await (const chunk of await model.stream("hi")) whole = whole?.concat(chunk) ?? chunk;
  return whole;
}
const WAYS = Object.entries({ whole: (model) => model.invoke("hi"), streamed });
const parts = ({ additional_kwargs, text }) => [additional_kwargs.reasoning_content, text];

describe("streamed calls", () => {
  const piece = (name, args, more = {}) => ({ tool_calls: [{ ...more, function: { name, arguments: args } }] });
  const [A, B] = [
    { index: 0, id: "a" },
    { index: 1, id: "b" },
  ];

  test.each(
    Object.entries({
      interleaved: [
        piece("f", '{"n"', A),
        piece("f", '{"n":', B),
        piece(null, ":1}", { index: 0 }),
        piece(null, "2}", { index: 1 }),
      ],
      "with empty ids and names": [
        piece("f", '{"n"', A),
        piece("", ":1}", { index: 0, id: "" }),
        piece("f", '{"n":2}', B),
      ],
      "with repeated ids and names": [piece("f", '{"n"', A), piece("f", ":1}", A), piece("f", '{"n":2}', B)],
      "on one index": [
        piece("f", '{"n":1}', A),
        piece("f", '{"n"', { ...B, index: 0 }),
        piece(null, ":2}", { index: 0 }),
      ],
      "with no index": [
        piece("f", '{"n"', { id: "a" }),
        piece(null, ":1}"),
        piece("f", "", { id: "b" }),
        piece(null, '{"n":2}'),
      ],
      "with no id": [piece("f", '{"n":1}', { index: 0 }), piece("f", '{"n":2}', { index: 1 })],
      "with neither": [piece("f", '{"n":1}'), piece("f", '{"n":2}')],
      "with the name last": [piece(null, '{"n":1}', A), piece("f", "", { index: 0 }), piece("f", '{"n":2}', B)],
      "with arguments as objects": [piece("f", { n: 1 }, A), piece("f", { n: 2 }, B)],
    }),
  )("%s are read as two calls, though no delta has a role", async (_, deltas) => {
    const { tool_calls } = await streamed((await connected([events(deltas)])).model);
    expect(tool_calls).toMatchObject([1, 2].map((n) => ({ name: "f", args: { n }, id: expect.any(String) })));
    expect(tool_calls[0].id).not.toBe(tool_calls[1].id);
  });

  test.each([
    ["invoke", {}],
    ["events", { onEvent() {} }],
  ])("that are cut off do not run, under %s", async (_, config) => {
    const saved: string[] = [];
    const schema = z.object({ text: z.string() });
    const tools = [createTool({ name: "save", description: "Saves.", schema, run: ({ text }) => saved.push(text) })];
    const cut = { toolCalls: [{ id: "a", name: "save", args: '{"text": "half of' }], finishReason: "length" };
    const { model, requests, violations } = await connected([cut, "Sorry."], { contextWindow: 50_000 });
    await createDeepAgent({ model, tools }).invoke({ messages: "go" }, config);
    expect([saved, violations, requests[1]?.results]).toEqual([[], [], [expect.stringMatching(/^Error/)]]);
  });
});

describe.each(WAYS)("a reply read %s", (_, read) => {
  test.each([
    [{ reasoning: "Hm.", text: "Yes." }, ["Hm.", "Yes."]],
    [{ text: "\n<think>Hm.</think>\n\nYes." }, ["Hm.", "Yes."]],
    [{ text: "<think>Cut off", finishReason: "length" }, ["Cut off", ""]],
    [{ text: "Write <think>x</think> for that." }, [undefined, "Write <think>x</think> for that."]],
    [events([{ reasoning: "Hm." }, { content: "Yes." }]), ["Hm.", "Yes."]],
    [events([{ content: [{ type: "thinking", thinking: [{ text: "Hm." }] }] }, { content: "Yes." }]), ["Hm.", "Yes."]],
    [events([{ refusal: "No." }]), [undefined, "No."]],
  ])("keeps reasoning apart from the answer (%#)", async (reply, expected) => {
    expect(parts(await read((await connected([reply])).model))).toEqual(expected);
  });

  test.each([{ prompt_cache_hit_tokens: 6 }, { prompt_tokens_details: { cached_tokens: 6 } }, { cached_tokens: 6 }])(
    "counts cached tokens given as %j",
    async (cached) => {
      const { model } = await connected([
        { text: "Yes.", usage: { prompt_tokens: 10, completion_tokens: 2, ...cached } },
      ]);
      expect((await read(model)).usage_metadata).toMatchObject({
        total_tokens: 12,
        input_token_details: { cache_read: 6 },
      });
    },
  );

  test.each([
    ["inside the completion", { completion_tokens: 310, completion_tokens_details: { reasoning_tokens: 300 } }],
    ["beside it", { completion_tokens: 10, completion_tokens_details: { reasoning_tokens: 300 } }],
    ["only in the total", { completion_tokens: 10 }],
  ])("counts reasoning that is reported %s once", async (_, usage) => {
    const { model } = await connected([{ text: "Yes.", usage: { prompt_tokens: 100, total_tokens: 410, ...usage } }]);
    expect((await read(model)).usage_metadata).toMatchObject({
      output_tokens: 310,
      output_token_details: { reasoning: 300 },
    });
  });

  test("counts cache writes apart", async () => {
    const usage = { prompt_tokens: 100, prompt_tokens_details: { cached_tokens: 20, cache_write_tokens: 70 } };
    const { usage_metadata } = await read((await connected([{ text: "Yes.", usage }])).model);
    expect(usage_metadata.input_token_details).toEqual({ cache_read: 20, cache_creation: 70 });
  });

  test("carries a refusal and the finish reason", async () => {
    const { model } = await connected([events([{ refusal: "No" }, { refusal: "." }]), { finishReason: "sensitive" }]);
    expect((await read(model)).additional_kwargs.refusal).toBe("No.");
    expect((await read(model)).response_metadata.finish_reason).toBe("sensitive");
  });

  test.each([
    [
      "comments and CRLF",
      sse(`: waiting\n\n${event({ content: "Yes." }, "stop")}data: [DONE]\n\n`.replaceAll("\n", "\r\n")),
    ],
    ["no closing event", sse(event({ content: "Yes." }, "stop").trim())],
    [
      "blank lines before plain JSON",
      { raw: `\n\n${JSON.stringify({ choices: [{ message: { content: "Yes." } }] })}` },
    ],
  ])("may have %s", async (_, reply) => {
    expect((await read((await connected([reply])).model)).text).toBe("Yes.");
  });
});

test("reasoning that has only its closing tag is kept out of the stored answer", async () => {
  const { model } = await connected(() => "Hm.\n</think>\n\nYes.", { contextWindow: 50_000 });
  for (const config of [{}, { onEvent() {} }]) {
    const { messages } = await createDeepAgent({ model }).invoke({ messages: "go" }, config);
    expect(parts(messages[1] as any)).toEqual(["Hm.\n", "Yes."]);
  }
});

test("wherever a server cuts its text and its bytes, the reply is the same", async () => {
  let packets: Buffer[] = [];
  const { url } = await serve(async (_, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const packet of packets) await new Promise((resolve) => response.write(packet, () => setImmediate(resolve)));
    response.end();
  });
  const model = chatModel("compatible:any", { baseURL: url, maxRetries: 0 });
  const cut = (whole, points) => {
    const at = [0, ...points.map((point) => point % whole.length).sort((a, b) => a - b), whole.length];
    return at.slice(1).map((end, n) => whole.slice(at[n], end));
  };
  const words = fc
    .array(fc.constantFrom("龙", "🙂", "<", "</th", "a b"), { minLength: 1 })
    .map((each) => each.join(""));
  const points = fc.array(fc.nat());
  const property = fc.asyncProperty(words, words, points, points, async (thought, answer, inText, inBytes) => {
    const deltas = cut(`<think>${thought}</think>\n${answer}`, inText).map((content) => ({ content }));
    packets = cut(Buffer.from(events(deltas).raw), inBytes);
    expect(parts(await streamed(model))).toEqual([thought, answer]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["text", "text/event-stream", event({ content: "x".repeat(50_000) }), "4,000,000 characters"],
  ["reasoning", "text/event-stream", event({ reasoning: "x".repeat(50_000) }), "4,000,000 characters"],
  ["one event", "text/event-stream", `data: ${"x".repeat(1_000_000)}\n`, "32,000,000 characters"],
  ["a whole reply", "application/json", " ".repeat(1_000_000), "32,000,000 characters"],
])("%s that never ends is refused, and not asked for again", async (_, type, piece, limit) => {
  let requests = 0;
  const { url } = await serve((_, response) => {
    requests++;
    const write = () => response.destroyed || response.write(piece, () => setImmediate(write));
    response.writeHead(200, { "content-type": type });
    write();
  });
  const reading = chatModel("compatible:any", { baseURL: url, retryDelay: 0 }).invoke("hi");
  await expect(reading).rejects.toMatchObject({
    code: "MODEL_REPLY_TOO_LONG",
    message: expect.stringContaining(limit),
  });
  expect(requests).toBe(1);
});
