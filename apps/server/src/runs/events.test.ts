import { once } from "node:events";
import { request } from "node:http";
import { setImmediate as nextTick } from "node:timers/promises";
import fc from "fast-check";
import { createTool } from "keelson";
import { expect, test } from "vitest";
import { z } from "zod/v4";
import { clientOf, collect, say, serve } from "../../test/kit.ts";

const count = createTool({
  name: "count",
  description: "Streams numbers.",
  schema: z.object({ to: z.number(), padding: z.number().default(0) }),
  async run({ to, padding }, { writer }) {
    for (let n = 0; n < to; n++) {
      writer({ n, padding: "\t\n语".repeat(padding) });
      await nextTick();
    }
    return "counted";
  },
});
const numbers = (events: any[]) => events.flatMap(({ data }) => data?.n ?? []);
const upTo = (length: number) => Array.from({ length }, (_, n) => n);

/** A fetch whose replies break off after so many bytes, one number for each connection. */
function breakingFetch(cuts: number[]): typeof fetch {
  return async (url, init) => {
    const reply = await fetch(url, init);
    const reader = (reply.body as ReadableStream<Uint8Array>).getReader();
    let left = cuts.shift() ?? Infinity;
    const pull = async (controller: ReadableStreamDefaultController) => {
      if (left <= 0) return reader.cancel().then(() => controller.error(new TypeError("terminated")));
      const { value } = await reader.read();
      if (!value) return controller.close();
      controller.enqueue(value.subarray(0, Math.min(left, value.length)));
      left -= value.length;
    };
    return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }), reply);
  };
}

test("wherever its connection breaks, the SDK misses and repeats nothing", async () => {
  const { url, thread, client } = await serve({ tools: [count] });
  const property = fc.asyncProperty(
    fc.array(fc.integer({ min: 1, max: 4_000 }), { minLength: 1, maxLength: 4 }),
    async (cuts) => {
      const flaky = clientOf(url, { callerOptions: { fetch: breakingFetch([...cuts]), maxRetries: 0 } });
      const id = await thread();
      const body = {
        input: say('call count {"to":200,"padding":1}'),
        streamMode: "custom" as const,
        reconnectDelayMs: () => 0,
      };
      const events = await collect(flaky.runs.stream(id, "agent", body));
      expect(numbers(events)).toEqual(upTo(200));
      expect(events).toEqual(await collect(client.runs.joinStream(id, events[0].data.run_id)));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 12 });
});

test("a reader that stops reading holds nothing up, and is told of what is no longer kept", async () => {
  const { url, client, thread } = await serve({ tools: [count] }, { limits: { eventBytes: 1_000_000 } });
  const id = await thread();
  const body = { input: say('call count {"to":600,"padding":10000}'), stream_mode: "custom" };
  const [reply] = await once(
    request(`${url}/threads/${id}/runs/stream`, { method: "POST" }).end(JSON.stringify(body)),
    "response",
  );
  const [run] = await client.runs.list(id);
  await client.runs.join(id, run?.run_id as string);

  const text = Buffer.concat(await reply.toArray()).toString();
  const got = [...text.matchAll(/"n":(\d+)/g)].map(([, n]) => Number(n));
  // Had the server buffered for this reader, all 42 MB would arrive.
  expect(got.length).toBeLessThan(400);
  expect(got).toEqual([...new Set(got)].sort((a, b) => a - b));
  expect(got.at(-1)).toBe(599);
  expect(text).toContain("event: gap");
  expect(text).toMatch(/event: end\n.*"success"\}\n\n$/);
});

test("many runs stream at once, each with its own events", async () => {
  const { client } = await serve({ tools: [count] }, { concurrency: 8 });
  const stream = (to: number) =>
    collect(client.runs.stream(null, "agent", { input: say(`call count {"to":${to}}`), streamMode: "custom" }));
  const all = await Promise.all(upTo(24).map(stream));
  expect(all.map(numbers)).toEqual(upTo(24).map(upTo));
});
