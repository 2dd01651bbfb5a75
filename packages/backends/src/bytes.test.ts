import { InMemoryStore } from "@langchain/langgraph";
import fc from "fast-check";
import { CompositeBackend, FilesystemBackend, StateBackend, StoreBackend } from "keelson";
import { toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { setUp, spyTool, thread } from "../../engine/test/kit.ts";
import { folderWith } from "../test/folders.ts";

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const BASE64 = PNG.toString("base64");
const MB = 2 ** 20;
const bytesOf = (text) => new TextEncoder().encode(text);
const stored = () => new StoreBackend({ store: new InMemoryStore() });

/** Runs `use` in a tool of an agent that has this backend. */
async function inTool(backend, use) {
  let outcome: Promise<unknown> | undefined;
  const tool = spyTool("use", async () => {
    outcome = use(backend);
    await outcome;
  });
  const { files } = await setUp([[toolCall("use")], "done"], { backend, tools: [tool] }).run();
  await outcome;
  return files;
}

describe.each(
  Object.entries({
    state: () => new StateBackend(),
    store: stored,
    disk: () => new FilesystemBackend({ rootDir: folderWith() }),
    composite: () => new CompositeBackend(stored(), { "/n/": new StateBackend() }),
  }),
)("%s", (_, create) => {
  test("any bytes come back as they went in", () =>
    inTool(create(), (backend) =>
      fc.assert(
        fc.asyncProperty(fc.uint8Array(), fc.constantFrom("/n/a.txt", "/n/a.png", "/a"), async (content, path) => {
          expect(await backend.uploadFiles([[path, content]])).toEqual([{ path, error: null }]);
          expect(await backend.downloadFiles([path])).toEqual([{ path, content, error: null }]);
        }),
        { seed: 1, numRuns: 25 },
      ),
    ));

  test("write takes base64 for media, and for nothing else", () =>
    inTool(create(), async (backend) => {
      const texts = { "/n/a.ts": BASE64, "/n/a.svg": BASE64, "/n/a.txt": BASE64, "/n/b.pdf": "%PDF-1.4 plain" };
      const media = { "/n/a.png": BASE64, "/n/b.PNG": `${BASE64.slice(0, 8)}\r\n${BASE64.slice(8)}\n` };
      await backend.write("/n/a.png", "AAAA");
      for (const [path, content] of Object.entries({ ...texts, ...media })) await backend.write(path, content);
      const downloads = await backend.downloadFiles(Object.keys({ ...texts, ...media }));
      expect(downloads.map(({ content }) => content)).toEqual([
        ...Object.values(texts).map(bytesOf),
        ...[PNG, PNG].map((each) => new Uint8Array(each)),
      ]);
    }));

  test("no write, edit or upload makes a file of over 64 MB", () =>
    inTool(create(), async (backend) => {
      const text = "a".repeat(100_000);
      await backend.write("/n/a", text);
      // The result would be too long for a string, so this passes only if it is never built.
      expect((await backend.edit("/n/a", "a", text, true)).error).toMatch(/\/n\/a .*limit of 64 MB/);
      expect((await backend.write("/n/a", "文".repeat(22 * MB))).error).toMatch(/limit of 64 MB/);
      expect(await backend.uploadFiles([["/n/a", new Uint8Array(64 * MB + 1)]])).toEqual([
        { path: "/n/a", error: "invalid_path", message: expect.stringMatching(/limit of 64 MB/) },
      ]);
      expect((await backend.read("/n/a")).content).toBe(text);
    }));
});

test("an edit replaces at most a million places", async () => {
  const backend = stored();
  await backend.write("/a", "a".repeat(1_000_001));
  expect((await backend.edit("/a", "a", "", true)).error).toMatch(/too many/);
});

test("maxFileSizeMb holds a write on disk, but not what the harness saves", async () => {
  const backend = new FilesystemBackend({ rootDir: folderWith(), maxFileSizeMb: 1 });
  expect(await backend.write("/a", "a".repeat(MB))).toEqual({ path: "/a" });
  expect((await backend.write("/b", "a".repeat(MB + 1))).error).toMatch(/limit of 1 MB/);
  expect((await backend.write("/large_tool_results/b", "a".repeat(MB + 1))).error).toBeUndefined();
});

test("a composite moves text through a backend that has no uploadFiles, and says that bytes cannot go", async () => {
  const plain = Object.assign(stored(), { uploadFiles: undefined, downloadFiles: undefined, bind: undefined });
  const files = await inTool(new CompositeBackend(new StateBackend(), { "/old/": plain }), async (backend) => {
    const uploads = await backend.uploadFiles([
      ["/old/a", bytesOf("text")],
      ["/b.png", PNG],
      ["/old/c", PNG],
    ]);
    expect(uploads.map(({ message }) => message)).toEqual([
      undefined,
      undefined,
      expect.stringMatching(/no uploadFiles/),
    ]);
    expect(await backend.downloadFiles(["/old/a", "/old/c"])).toMatchObject([
      { path: "/old/a", content: bytesOf("text") },
      { path: "/old/c", content: null, error: "file_not_found" },
    ]);
  });
  expect(files).toEqual({ "/b.png": expect.objectContaining({ content: BASE64, encoding: "base64" }) });
});

describe("a file in the input", () => {
  const filesAfter = async (files) => (await setUp(["done"]).agent.invoke({ messages: "go", files }, thread())).files;

  test.each([[PNG], [new Uint8Array(PNG)], [{ content: PNG }], [BASE64], [{ content: BASE64, mimeType: "image/png" }]])(
    "may be bytes or base64: form %#",
    async (file) => {
      expect(await filesAfter({ "/a.png": file })).toMatchObject({
        "/a.png": { content: BASE64, encoding: "base64", mimeType: "image/png" },
      });
    },
  );

  test("is text if its bytes are, and is refused over the limit", async () => {
    expect((await filesAfter({ "/a": bytesOf("文") }))["/a"].content).toBe("文");
    await expect(filesAfter({ "/a": new Uint8Array(64 * MB + 1) })).rejects.toThrow("limit of 64 MB");
  });
});
