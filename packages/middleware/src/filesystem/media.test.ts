import { HumanMessage } from "@langchain/core/messages";
import { createMiddleware, FilesystemBackend } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../backends/test/folders.ts";
import { flaw, setUp, spyTool, stockSaver, thread } from "../../../engine/test/kit.ts";

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489", "hex");
const PICTURE = { type: "image_url", image_url: { url: `data:image/png;base64,${PNG.toString("base64")}` } };
const FILES = {
  "/a.png": PNG,
  "/huge.png": Buffer.concat([PNG, Buffer.alloc(4 * 2 ** 20)]),
  "/report.docx": Buffer.from("504b030414000600", "hex"),
  "/text.png": Buffer.from("not an image"),
};

const read = (file_path) => toolCall("read_file", { file_path });
const imagesIn = ({ messages }) =>
  messages.flatMap(({ content }) => (Array.isArray(content) ? content.filter(({ type }) => /image/.test(type)) : []));

describe.each(["state", "disk"])("in %s", (place) => {
  async function reading(paths, profile, options = {}) {
    const chosen = Object.entries(FILES).filter(([path]) => paths.includes(path));
    const backend = place === "disk" && new FilesystemBackend({ rootDir: folderWith(Object.fromEntries(chosen)) });
    const files = Object.fromEntries(backend ? [] : chosen.map(([path, content]) => [path, { content }]));
    const all = { ...(backend && { backend }), checkpointer: stockSaver(), ...options };
    const { agent, requests } = setUp([paths.map(read), "done", "again"], all, { profile });
    await agent.invoke({ messages: "go", files }, thread());
    return { agent, requests };
  }

  test("a model that takes images gets one after the results of the turn, also once the thread is reloaded", async () => {
    const { agent, requests } = await reading(["/a.png", "/text.png"], { imageInputs: true });
    await agent.invoke({ messages: "and now?" }, thread());
    expect(requests[1].messages.slice(-3).map(({ type }) => type)).toEqual(["tool", "tool", "human"]);
    expect(requests[1].results[1]).toContain("not an image");
    expect(requests.slice(1).map(imagesIn)).toEqual([[PICTURE], [PICTURE]]);
    expect(flaw(requests[2].messages)).toBeUndefined();
  });

  test.each([[{ imageInputs: false }], [{}]])("a model with the profile %j gets a note", async (profile) => {
    const { agent, requests } = await reading(["/a.png"], profile);
    expect(requests[1].messages.at(-1).content).toMatch(/^\/a.png is an image \(image\/png, 33 bytes\).*cannot view/s);
    expect(imagesIn((await agent.getState(thread())).values)).toHaveLength(1);
  });

  test("an office file and an oversized image are described, not sent", async () => {
    const { requests } = await reading(["/report.docx", "/huge.png"], { imageInputs: true });
    expect(requests[1].results).toEqual([expect.stringContaining("binary file"), expect.stringContaining("too large")]);
    expect(imagesIn(requests[1])).toEqual([]);
  });

  test("the model that a middleware swaps in is the one that counts", async () => {
    const blind = scriptedModel([[read("/a.png")], "done"]);
    const swap = createMiddleware({
      name: "Swap",
      wrapModelCall: (request, next) => next({ ...request, model: blind }),
    });
    await reading(["/a.png"], { imageInputs: true }, { middleware: [swap] });
    expect([imagesIn(blind.requests[1]), blind.requests[1].results[0]]).toEqual([
      [],
      expect.stringMatching(/cannot view/),
    ]);
  });
});

test("a user's own image is held back only from a model that is known not to take it", async () => {
  const sent = async (profile) => {
    const { run, requests } = setUp(["done"], {}, { profile });
    await run([new HumanMessage({ content: [{ type: "text", text: "Look" }, PICTURE] })]);
    return imagesIn(requests[0]).length;
  };
  expect(await Promise.all([{ imageInputs: true }, {}, { imageInputs: false }].map(sent))).toEqual([1, 1, 0]);
});

test("an image is labelled by its bytes, whatever its name or its tool says", async () => {
  const [jpeg, gzip] = ["ffd8ffe000104a46494600", "1f8b0800000000000003"].map((hex) => Buffer.from(hex, "hex"));
  const backend = new FilesystemBackend({
    rootDir: folderWith({ "/photo.png": jpeg, "/gzip.png": gzip, "/plain": PNG }),
  });
  const shot = spyTool("shot", () => [{ type: "image", mimeType: "image/gif", data: PNG.toString("base64") }]);
  const calls = [read("/photo.png"), read("/gzip.png"), read("/plain"), toolCall("shot")];
  const { run, requests } = setUp([calls, "done"], { backend, tools: [shot] }, { profile: { imageInputs: true } });
  await run();
  expect(imagesIn(requests[1]).map(({ image_url }) => image_url.url.split(";")[0])).toEqual([
    "data:image/jpeg",
    "data:image/png",
    "data:image/png",
  ]);
  expect(requests[1].results[1]).toContain("not the image/png that its name says");
});
