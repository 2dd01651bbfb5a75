import { once } from "node:events";
import { get as getHttp, type IncomingMessage } from "node:http";
import { get as getHttps } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { KeelsonError } from "@keelson/engine";
import type { Guard } from "./addresses.ts";

export interface Rules {
  guard: Guard;
  resolve(host: string): Promise<readonly string[]>;
  maxBytes: number;
  maxRedirects: number;
}

export interface Download {
  /** Where the redirects ended. */
  url: URL;
  contentType: string;
  bytes: Buffer;
}

const REDIRECTS = [301, 302, 303, 307, 308];
const HEADERS = {
  "user-agent": "Mozilla/5.0 (compatible; Keelson)",
  accept: "text/markdown, text/html;q=0.9, application/pdf;q=0.9, */*;q=0.5",
  "accept-encoding": "gzip, br",
};
const UNPACKERS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

export const failure = (text: string): KeelsonError => new KeelsonError("FETCH_FAILED", text);
const refusal = (text: string): KeelsonError => new KeelsonError("FETCH_REFUSED", text);

function checkAddresses(host: string, addresses: readonly string[], { guard }: Rules): void {
  if (addresses.length === 0) throw failure(`${host} has no address.`);
  if (addresses.every((address) => guard(host, address))) return;
  throw refusal(`${host} is a private or local address, which may not be fetched.`);
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
function guardedLookup(rules: Rules): LookupFunction {
  return async (host, { all }, done) => {
    let addresses: readonly string[];
    try {
      addresses = await rules.resolve(host);
      checkAddresses(host, addresses, rules);
    } catch (error) {
      return done(error as Error, []);
    }
    const found = addresses.map((address) => ({ address, family: isIP(address) }));
    done(null, all ? found : (found[0]?.address ?? ""), found[0]?.family);
  };
}

async function request(url: URL, rules: Rules, signal: AbortSignal): Promise<IncomingMessage> {
  if (!/^https?:$/.test(url.protocol))
    throw refusal(`Only http and https addresses can be fetched, not ${url.protocol}`);
  if (url.username || url.password) throw refusal("An address that holds a user name or a password is not fetched.");
  // Node makes no lookup for a host that is an address already.
  const host = url.hostname.replace(/^\[|\]$/g, "");
  if (isIP(host)) checkAddresses(host, [host], rules);
  // A shared agent could hand over a socket that other code opened, with no check.
  const options = { agent: false, lookup: guardedLookup(rules), headers: HEADERS, signal };
  const sent = (url.protocol === "https:" ? getHttps : getHttp)(url, options);
  // An error after the headers also reaches the response, where it is handled.
  const [response] = await once(
    sent.on("error", () => {}),
    "response",
    { signal },
  );
  return response;
}

/** The limit counts unpacked bytes, since a small download can unpack to any size. */
async function bodyOf(response: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const tooLarge = failure(`It is over the limit of ${maxBytes} bytes.`);
  if (Number(response.headers["content-length"]) > maxBytes) throw tooLarge;
  const unpack = UNPACKERS.get(response.headers["content-encoding"]?.toLowerCase() ?? "");
  const body: Readable = unpack ? pipeline(response, unpack(), () => {}) : response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A GET request, with each redirect checked as the first address was. */
export async function download(first: URL, rules: Rules, signal: AbortSignal): Promise<Download> {
  let url = first;
  for (let redirects = 0; redirects <= rules.maxRedirects; redirects++) {
    const response = await request(url, rules, signal);
    try {
      const { statusCode = 0, statusMessage, headers } = response;
      if (REDIRECTS.includes(statusCode) && headers.location) {
        // Node reads a header as Latin-1, and servers write addresses in UTF-8.
        url = new URL(Buffer.from(headers.location, "latin1").toString(), url);
        continue;
      }
      if (statusCode >= 300) {
        throw Object.assign(failure(`The server answered ${`${statusCode} ${statusMessage}`.trim()}.`), {
          status: statusCode,
        });
      }
      return { url, contentType: headers["content-type"] ?? "", bytes: await bodyOf(response, rules.maxBytes) };
    } finally {
      response.destroy();
    }
  }
  throw failure(`It redirects more than ${rules.maxRedirects} times.`);
}
