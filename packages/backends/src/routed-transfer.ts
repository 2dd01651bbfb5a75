import { FileError } from "./failure.ts";
import { toFileData } from "./file-data.ts";
import type { Backend, Download, FilesUpdate, Upload, Uploads } from "./protocol.ts";
import { outerUpdate, type Place, type Route } from "./route.ts";
import { downloadEach, failedTransfer, uploadEach } from "./transfer.ts";

export interface Router {
  locate(path: string): Place;
  backendOf(route: Route): Backend;
}

/** Gives each route its share of the paths in one batch, and returns the answers in the order asked. */
async function byRoute<T extends Upload>(
  router: Router,
  paths: string[],
  send: (route: Route, batch: { own: string; index: number }[]) => Promise<T[]>,
): Promise<(T | Upload)[]> {
  const answers: (T | Upload)[] = [];
  const batches = new Map<Route, { own: string; index: number }[]>();
  for (const [index, path] of paths.entries()) {
    try {
      const { route, own } = router.locate(path);
      if (!batches.get(route)?.push({ own, index })) batches.set(route, [{ own, index }]);
    } catch (error) {
      answers[index] = failedTransfer(path, error);
    }
  }
  for (const [route, batch] of batches) {
    const sent = await send(route, batch);
    for (const [at, { index }] of batch.entries())
      answers[index] = { ...(sent[at] as T), path: paths[index] as string };
  }
  return answers;
}

/** A backend with no `uploadFiles` still takes text. */
async function uploadAsText(backend: Backend, files: [string, Uint8Array][]): Promise<Uploads> {
  const filesUpdate: FilesUpdate = {};
  const uploads = await uploadEach(files, async (path, bytes) => {
    const { content, encoding } = toFileData(path, bytes);
    if (encoding) throw new FileError(`${path} is binary, and its backend has no uploadFiles.`);
    const result = await backend.write(path, content);
    if (result.error) throw new FileError(result.error);
    Object.assign(filesUpdate, result.filesUpdate);
  });
  return Object.assign(uploads, { filesUpdate });
}

function downloadByReading(backend: Backend, paths: string[]): Promise<Download[]> {
  return downloadEach(paths, async (path) => {
    const { data, error = "" } = await backend.readRaw(path);
    if (!data) throw new FileError(error, "ENOENT");
    return Buffer.from(data.content, data.encoding);
  });
}

export async function uploadRouted(router: Router, files: [string, Uint8Array][]): Promise<Uploads> {
  let filesUpdate: FilesUpdate | undefined;
  const paths = files.map(([path]) => path);
  const uploads = await byRoute(router, paths, async (route, batch) => {
    const backend = router.backendOf(route);
    const share = batch.map(({ own, index }) => [own, files[index]?.[1]] as [string, Uint8Array]);
    const sent = await (backend.uploadFiles?.(share) ?? uploadAsText(backend, share));
    const changes = outerUpdate(route, sent).filesUpdate;
    if (changes) filesUpdate = { ...filesUpdate, ...changes };
    return sent;
  });
  return Object.assign(uploads, filesUpdate && { filesUpdate });
}

export async function downloadRouted(router: Router, paths: string[]): Promise<Download[]> {
  const downloads = await byRoute(router, paths, async (route, batch) => {
    const [backend, share] = [router.backendOf(route), batch.map(({ own }) => own)];
    return backend.downloadFiles?.(share) ?? downloadByReading(backend, share);
  });
  return downloads.map((each) => ({ content: null, ...each }));
}
