/** The method with which a backend says where a path lies on this machine's disk. It is no part of the protocol. */
export const HOST_PATH: unique symbol = Symbol("host path");

interface OnDisk {
  [HOST_PATH]?(path: string): Promise<string | undefined>;
}

/** Undefined if the backend keeps the path elsewhere, or refuses it. A link at the path's end is not followed. */
export async function hostPathOf(backend: object, path: string): Promise<string | undefined> {
  return (backend as OnDisk)[HOST_PATH]?.(path).catch(() => undefined);
}
