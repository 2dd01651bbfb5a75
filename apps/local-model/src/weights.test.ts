import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_MODEL, getWeights, TINY_MODEL } from "./weights.ts";

const bytes = randomBytes(300_000);
const lfs = { oid: createHash("sha256").update(bytes).digest("hex") };
const NAMES = ["mmproj-Q4_K_M.gguf", "m-Q8_0.gguf", "m-Q4_K_M.gguf", "m-F16-00001-of-00002.gguf", "README.md"];

function whole(request, response) {
  const from = Number(request.headers.range?.match(/\d+/)[0] ?? 0);
  response.writeHead(from > 0 ? 206 : 200).end(bytes.subarray(from));
}
const cut = (_, response) => response.write(bytes.subarray(0, 100_000), () => setTimeout(() => response.destroy(), 50));

/** A hub that serves `served`. Its downloads are answered by `answers` in turn, and then in whole. */
async function hub(answers = [], served = "acme/m-GGUF") {
  const downloads = [];
  const server = createServer((request, response) => {
    if (!request.url.includes(`/${served}/`)) return response.writeHead(403).end();
    const listing = NAMES.map((path) => ({ path, size: bytes.length, lfs }));
    if (request.url.startsWith("/api/")) return response.end(JSON.stringify(listing));
    downloads.push([request.url.split("/").at(-1), request.headers.range]);
    (answers.shift() ?? whole)(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cache = mkdtempSync(join(tmpdir(), "keelson-weights-"));
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
    rmSync(cache, { recursive: true });
  });
  return { downloads, cache, get: (name) => getWeights(name, cache) };
}

test("weights are fetched once, in the usual quantization or the named one", async () => {
  const { get, downloads } = await hub();
  const weights = await get("acme/m-GGUF");
  expect(await get(" ACME/m-gguf ")).toMatchObject({ path: weights.path });
  expect(await get(weights.path)).toMatchObject({ path: weights.path });
  await get("acme/m-GGUF:q8_0");
  expect([weights.name, readFileSync(weights.path).equals(bytes)]).toEqual(["m", true]);
  expect(downloads.map(([name]) => name)).toEqual(["m-Q4_K_M.gguf", "m-Q8_0.gguf"]);
});

test.each([
  ["resumes where it was cut", [cut], [undefined, "bytes=100000-"]],
  [
    "starts again if the server sends no range",
    [cut, (_, response) => response.end(bytes)],
    [undefined, "bytes=100000-"],
  ],
  [
    "starts again if its hash is wrong",
    [(_, response) => response.end(randomBytes(bytes.length))],
    [undefined, undefined],
  ],
])("a download %s", async (_, answers, ranges) => {
  const { get, downloads } = await hub(answers);
  expect(readFileSync((await get("acme/m-GGUF")).path).equals(bytes)).toBe(true);
  expect(downloads.map(([, range]) => range)).toEqual(ranges);
});

test("half a download is not used, and the next command finishes it", async () => {
  const { get, cache } = await hub([cut, cut, cut]);
  await expect(get("acme/m-GGUF")).rejects.toThrow("Run the command again");
  expect(readdirSync(join(cache, "models"))).toEqual(["acme--m-gguf.gguf.part"]);
  expect(readFileSync((await get("acme/m-GGUF")).path).equals(bytes)).toBe(true);
});

test("a refused default gives way to the tiny model, loudly, and a chosen model never does", async () => {
  const { get } = await hub([], TINY_MODEL);
  const said = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());
  expect((await get(undefined)).name).toBe("SmolLM2-135M-Instruct");
  expect(said).toHaveBeenCalledWith(expect.stringContaining("too small to do a task"));
  await expect(get(DEFAULT_MODEL)).rejects.toThrow("status 403");
});

test.each([
  ["missing.GGUF", "There is no file"],
  ["../../etc", "neither a file nor a model's name"],
  ["acme/m-GGUF:F16", "no whole F16 file"],
])("%s is refused", async (name, message) => {
  await expect((await hub()).get(name)).rejects.toThrow(message);
});
