import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { messageOf, parseJson } from "@keelson/common";

export interface Loopback extends AsyncDisposable {
  /** Its address, on a free port of 127.0.0.1. */
  baseURL: string;
  /** Stops the server and drops its open connections. */
  close(): Promise<void>;
}

type Handler = (body: unknown, request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

/** Serves JSON requests on a free port of 127.0.0.1. */
export async function listen(path: string, handle: Handler): Promise<Loopback> {
  const server = createServer(async (request, response) => {
    try {
      await handle(parseJson(await text(request)), request, response);
    } catch (error) {
      // A 400 is never retried, so a script that throws fails its test at once.
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, { error: { message: messageOf(error) } });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  return { baseURL, close, [Symbol.asyncDispose]: close };
}
