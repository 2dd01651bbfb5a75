import { citationMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { say, serve } from "../../test/kit.ts";

test("a client can follow a citation to its source, and download the thread as a report", async () => {
  const reads = ["/a.md", "/b.md"].map((file_path) => toolCall("read_file", { file_path }));
  const model = scriptedModel([reads, '"old oak" [a](/a.md)']);
  const { client, thread, json, send } = await serve({ model, middleware: [citationMiddleware()] });
  const id = await thread();
  const input = { ...say("Of what?"), files: { "/a.md": "Of old oak.", "/b.md": "Of pine." } };
  const { citations } = (await client.runs.wait(id, "agent", { input })) as any;
  expect(await json("GET", `/threads/${id}/sources?id=${citations[0].place.id}`)).toMatchObject([
    { text: "Of old oak." },
  ]);
  expect(await json("GET", `/threads/${id}/sources?source=/b.md`)).toMatchObject([{ text: "Of pine." }]);
  expect(await (await send("GET", `/threads/${id}/report`)).text()).toMatch(/^# Of what\?.*✓ verified, line 1/s);
  expect((await send("GET", "/threads/none/report")).status).toBe(404);
});
