import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { Presets, SingleBar } from "cli-progress";

export interface RemoteFile {
  url: string;
  size: number;
  sha256?: string;
  headers?: Record<string, string>;
}

const ATTEMPTS = 3;
const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Adds to `part` what it lacks, or starts it again if the server cannot send a range. */
async function fetchRest({ url, size, headers }: RemoteFile, part: string): Promise<void> {
  const range = sizeOf(part) > 0 && { range: `bytes=${sizeOf(part)}-` };
  const response = await fetch(url, { headers: { ...headers, ...range } });
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
  const resumed = response.status === 206;
  let received = resumed ? sizeOf(part) : 0;

  const format = `${basename(url)} {bar} {value} of {total} MB`;
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 10_000 }, Presets.shades_classic);
  if (megabytes(size) > 10) bar.start(megabytes(size), megabytes(received));
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      received += chunk.length;
      bar.update(megabytes(received));
      yield chunk;
    }
  }
  const file = createWriteStream(part, { flags: resumed ? "a" : "w" });
  await pipeline(counted(response.body), file).finally(() => bar.stop());
}

async function isWhole(path: string, { size, sha256 }: RemoteFile): Promise<boolean> {
  if (sizeOf(path) !== size) return false;
  if (!sha256) return true;
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex") === sha256;
}

/** Fetches a file once. It gets its name only when its size and hash are right, so half a file is never used. */
export async function download(file: RemoteFile, path: string): Promise<void> {
  if (existsSync(path)) return;
  const part = `${path}.part`;
  await mkdir(dirname(path), { recursive: true });
  for (let attempt = 1; ; attempt++) {
    try {
      if (sizeOf(part) < file.size) await fetchRest(file, part);
      if (await isWhole(part, file)) return await rename(part, path);
      await rm(part);
      throw new Error("What arrived is not the published file.");
    } catch (cause) {
      if (attempt < ATTEMPTS) continue;
      const text = `Could not download ${file.url}. ${(cause as Error).message} Run the command again to go on.`;
      throw new Error(text, { cause });
    }
  }
}
