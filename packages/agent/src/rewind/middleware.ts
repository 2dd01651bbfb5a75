import { randomUUID } from "node:crypto";
import { posix, resolve } from "node:path";
import { normalizePath, withLock } from "@keelson/backends";
import { checkCount, checkOptions } from "@keelson/common";
import { createMiddleware, KeelsonError, type Middleware, rootCheckpointId } from "@keelson/engine";
import { backendOf, changedPath } from "@keelson/middleware/workspace";
import { bytesAt, type Files, filesOf, isFolder, missingFolder, modeAt, versionAt } from "./files.ts";
import { FILE_HISTORY, type FileChange, FileHistory } from "./history.ts";

/** The options of `rewindMiddleware`. */
export interface RewindMiddlewareOptions {
  /** Where the copies go. Choose a folder that the agent's file tools cannot reach. */
  folder: string;
  /** How long a copy is kept. Default 30. */
  keepDays?: number;
}

/** A deleted folder that holds more than this is not copied. */
const MOST = { files: 5_000, bytes: 256 * 2 ** 20 };

interface Target {
  path: string;
  /** False for a link, and for a folder that is too large. */
  copy: boolean;
  mode?: number | undefined;
}

async function realPathOf(files: Files, path: string): Promise<string> {
  return (await files.realPath?.(path)) ?? path;
}

/** All that deleting a path removes, the deepest first. A link goes itself, and leaves its target alone. */
async function deletedBy(files: Files, given: string): Promise<Target[]> {
  const top = posix.join(await realPathOf(files, posix.dirname(given)), posix.basename(given));
  const [queue, targets] = [[top], [] as Target[]];
  let bytes = 0;
  for (const path of queue) {
    const isLink = (await realPathOf(files, path)) !== path;
    const entries = isLink ? [] : ((await files.ls(path)).files ?? []);
    const children = entries.filter((entry) => entry.path !== path);
    for (const child of children) queue.push(child.path.replace(/\/$/, ""));
    const mode = isLink ? undefined : await modeAt(files, path);
    const isLeaf = children.length === 0 && (isLink || entries.length > 0 || path === top);
    if (isLeaf || isFolder(mode)) targets.push({ path, copy: !isLink, mode });
    bytes += children.reduce((sum, { size = 0 }) => sum + size, 0);
    if (queue.length > MOST.files || bytes > MOST.bytes) return [{ path: top, copy: false }];
  }
  return targets.reverse();
}

async function copied(
  history: FileHistory,
  files: Files,
  { path, copy, mode }: Target,
  callId: string,
): Promise<FileChange> {
  const bytes = copy ? await bytesAt(files, path) : undefined;
  const madeFolder = bytes === null ? await missingFolder(files, path) : undefined;
  return { id: randomUUID(), callId, path, before: bytes && (await history.keep(bytes)), madeFolder, mode };
}

/** Copies each file before a file tool changes it, so that `rewind` can put it back. Files kept in state need none. */
export function rewindMiddleware(options: RewindMiddlewareOptions): Middleware {
  checkOptions("rewindMiddleware", options, ["folder", "keepDays"]);
  checkCount("keepDays", options.keepDays, 1);
  if (typeof options.folder !== "string" || !options.folder)
    throw new KeelsonError("INVALID_OPTION", "rewindMiddleware needs a folder to keep copies of files in.");
  const history = new FileHistory(resolve(options.folder), options.keepDays ?? 30);

  return createMiddleware({
    name: "RewindMiddleware",
    inherit: true,
    provides: [[FILE_HISTORY, history]],
    async wrapToolCall(request, handler) {
      const { toolCall, state, runtime } = request;
      const [given, checkpointId] = [changedPath(toolCall), rootCheckpointId(runtime)];
      if (given === undefined || !checkpointId || !runtime.canPause) return handler(request);
      const files = filesOf(await backendOf(state, runtime));
      const path = normalizePath(given, files.workingDirectory);
      const real = await realPathOf(files, path);
      // Parallel subagents take turns at a file, so that each copy is of what the last one left.
      return withLock(`${history.folder}:${real}`, async () => {
        await history.open();
        const changes: FileChange[] = [];
        for (const target of toolCall.name === "delete" ? await deletedBy(files, path) : [{ path: real, copy: true }])
          changes.push(await copied(history, files, target, toolCall.id));
        const kept = changes.filter(({ before }) => before !== undefined);
        await history.record(checkpointId, kept);
        let succeeded = false;
        try {
          const result = await handler(request);
          succeeded = result.status !== "error";
          return result;
        } finally {
          for (const change of kept) change.after = await versionAt(files, change.path);
          await history.record(checkpointId, succeeded ? changes : kept);
        }
      });
    },
  });
}
