import type { RemoteFile } from "./download.ts";

/** The hub has no such model, or will not serve it. Asking again does not help. */
export class RefusedError extends Error {}

interface Entry {
  path: string;
  size: number;
  lfs?: { oid: string };
}

/** The files at the top of a Hugging Face repository, by name. `HF_ENDPOINT` and `HF_TOKEN` work as in the hub's own tools. */
export async function listFiles(repository: string): Promise<Map<string, RemoteFile>> {
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const hub = (HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const headers: Record<string, string> = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : {};
  const response = await fetch(`${hub}/api/models/${repository}/tree/main`, { headers }).catch((cause) => {
    throw new Error(`Could not reach ${hub} to fetch ${repository}.`, { cause });
  });
  if (!response.ok) {
    const Failure = [401, 403, 404].includes(response.status) ? RefusedError : Error;
    throw new Failure(`${hub} did not serve ${repository} (status ${response.status}).`);
  }
  const entries: Entry[] = await response.json();
  return new Map(
    entries.map(({ path, size, lfs }) => {
      const url = `${hub}/${repository}/resolve/main/${encodeURIComponent(path)}`;
      return [path, { url, size, sha256: lfs?.oid, headers }];
    }),
  );
}
