import { posix } from "node:path";
import { agentsNamed } from "@keelson/middleware/human-in-the-loop";
import { previewChange, reduceFiles, streamFile } from "@keelson/middleware/workspace";
import { type Backend, type FileInfo, KeelsonError } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, type Call, route } from "../http/router.ts";
import { toChange } from "../view/diff.ts";
import { changedFiles, surroundingsOf, valuesOf, workspaceOf } from "../view/workspace.ts";
import { fields } from "../wire/replies.ts";
import { name, page } from "../wire/requests.ts";
import { change } from "../wire/view.ts";
import { visitOf } from "./threads.ts";

export async function openFiles(call: Call): Promise<Backend> {
  return workspaceOf(await visitOf(call), call.http.req.raw.signal);
}

/** The state as a subagent sees it, which has its own changes to files on top. */
function withChanges(values: Record<string, unknown>, { _changes = [] }: { _changes?: [string, unknown][] }): object {
  const writes = _changes.flatMap(([key, write]) => (key === "files" ? [write] : []));
  return { ...values, files: reduceFiles((values.files ?? {}) as never, writes as never) };
}

/** A search of the disk leaves sizes out, and a listing has them. */
async function sizesOf(files: readonly FileInfo[], workspace: Backend): Promise<Map<string, number | undefined>> {
  const known = [...files];
  const folders = new Set(files.filter(({ size }) => size === undefined).map(({ path }) => posix.dirname(path)));
  for (const folder of folders) for (const file of (await workspace.ls(folder)).files ?? []) known.push(file);
  return new Map(known.map(({ path, size }) => [path, size]));
}

/** RFC 8187, which escapes a few more characters than a URL does. */
function attachment(path: string): string {
  const name = encodeURIComponent(posix.basename(path).toWellFormed());
  return `attachment; filename*=UTF-8''${name.replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;
}

/** The model wrote these bytes, so a browser must never run them on this origin. */
export function downloadHeaders(path: string): Record<string, string> {
  return {
    "Content-Type": "application/octet-stream",
    "Content-Disposition": attachment(path),
    "Content-Security-Policy": "default-src 'none'; sandbox",
  };
}

const filePath = z.string().min(1).max(4_096);

const entries = z.array(
  z.object({
    path: z.string(),
    is_dir: z.boolean().optional(),
    size: z.int().optional(),
    modified_at: z.string().optional(),
  }),
);

export const fileRoutes: AnyRoute[] = [
  route({
    on: "GET /threads/:thread_id/files/changed",
    summary: "List the files that the thread has changed, the latest first",
    returns: entries,
    handle: async (call) => changedFiles(await visitOf(call), await openFiles(call)),
  }),
  route({
    on: "GET /threads/:thread_id/files/entries",
    summary: "List all that is in one folder, whatever git ignores. For a file, the list has that file alone",
    query: z.object({ path: filePath.optional() }),
    returns: entries,
    async handle(call) {
      const workspace = await openFiles(call);
      const { files, error } = await workspace.ls(call.query.path ?? workspace.workingDirectory ?? "/");
      if (!files) throw new KeelsonError("FILE_NOT_FOUND", error ?? "There is no such file or folder.");
      return files;
    },
  }),
  route({
    on: "POST /threads/:thread_id/files/preview",
    summary:
      "Get the diff that a call would make. `agent` and `within`, the asker's call_id, place a subagent's call. A decision with the reply's `shown` holds only while the file is unchanged",
    body: z.object({ name, args: fields, agent: name.optional(), within: name.optional(), ...page }),
    returns: change,
    async handle(call) {
      const { body } = call;
      const visit = await visitOf(call);
      const surroundings = surroundingsOf(visit);
      const [agent = surroundings.agent] = agentsNamed(body.agent ?? "", surroundings.agent);
      const state = withChanges(
        await valuesOf(visit),
        body.within ? ((await valuesOf(visit, body.within)) as object) : {},
      );
      const preview = await previewChange(body, state, { ...surroundings, agent });
      if (!preview) throw new KeelsonError("INVALID_REQUEST", "Only write_file, edit_file and delete have a preview.");
      return toChange(preview, body.offset, body.limit);
    },
  }),
  route({
    on: "GET /threads/:thread_id/files",
    summary: "List the files that the agent may read. X-Truncated is set if there are more: name a folder in `path`",
    query: z.object({ path: filePath.optional() }),
    returns: z.array(z.object({ path: z.string(), size: z.int().nullable() })),
    async handle(call) {
      const workspace = await openFiles(call);
      const { files, truncated, error } = await workspace.glob("**/*", call.query.path);
      if (!files) throw new KeelsonError("FILE_NOT_FOUND", error ?? "There is no such folder.");
      if (truncated) call.http.header("X-Truncated", "true");
      const sizes = await sizesOf(files, workspace);
      const paths = files.flatMap(({ path, is_dir }) => (is_dir ? [] : path));
      return paths.sort().map((path) => ({ path, size: sizes.get(path) ?? null }));
    },
  }),
  route({
    on: "GET /threads/:thread_id/files/content",
    summary: "Download a file that the agent may read",
    query: z.object({ path: filePath }),
    returns: "application/octet-stream",
    async handle(call) {
      const { stream, error } = await streamFile(await openFiles(call), call.query.path);
      if (!stream) throw new KeelsonError("FILE_NOT_FOUND", error ?? "There is no such file.");
      // Hono drops the body of a HEAD, which would leave the file open.
      const body = call.http.req.raw.method === "HEAD" ? await stream.cancel().then(() => null) : stream;
      return call.http.newResponse(body, 200, downloadHeaders(call.query.path));
    },
  }),
];
