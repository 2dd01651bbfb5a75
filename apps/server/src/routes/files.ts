import { posix } from "node:path";
import { type Backend, type FileInfo, KeelsonError, openWorkspace } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, type Call, route } from "../http/router.ts";
import { storeFor } from "../runs/owned-store.ts";
import { agentFor } from "../threads.ts";
import { threadOf } from "./threads.ts";

/** The thread's files as its agent's tools see them, permissions included. */
export async function workspaceOf(call: Call): Promise<Backend> {
  const thread = await threadOf(call);
  const agent = agentFor(call.service, thread);
  const configurable = { thread_id: thread.id, owner: thread.owner };
  const { values } = await agent.getState({ configurable });
  const surroundings = {
    configurable,
    context: call.caller?.context ?? {},
    store: storeFor(agent, thread.owner),
    signal: call.http.req.raw.signal,
  };
  return openWorkspace(values, { agent: agent.info, ...surroundings }, { permissions: true });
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

export const fileRoutes: AnyRoute[] = [
  route({
    on: "GET /threads/:thread_id/files",
    summary: "List the files that the agent may read. X-Truncated is set if there are more: name a folder in `path`",
    query: z.object({ path: filePath.optional() }),
    returns: z.array(z.object({ path: z.string(), size: z.int().nullable() })),
    async handle(call) {
      const workspace = await workspaceOf(call);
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
      const { data, error } = await (await workspaceOf(call)).readRaw(call.query.path);
      if (!data) throw new KeelsonError("FILE_NOT_FOUND", error ?? "There is no such file.");
      return call.http.body(Buffer.from(data.content, data.encoding ?? "utf8"), 200, downloadHeaders(call.query.path));
    },
  }),
];
