import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { checkCount, checkOptions, messageOf } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { quote } from "../credentials.ts";
import { checkLogins, type Login, providerFor, SavedLogin } from "./saved-login.ts";

/** The options of `mcpLogin`. */
export interface McpLoginOptions {
  /** The server's address, as in `mcpServers`. */
  url: string;
  /** The folder for the tokens, which `mcpTools` takes under the same name. */
  logins: string;
  /** Shows the user the page on which they sign in. */
  open(page: string): unknown;
  /** For a server with which clients cannot register themselves. */
  clientId?: string | undefined;
  /** Default: what the server asks for. */
  scope?: string | undefined;
  /** The browser comes back to `http://127.0.0.1:PORT/callback`. Default: any free port. */
  port?: number | undefined;
  /** Default: gives up after ten minutes. */
  signal?: AbortSignal | undefined;
}

const isWebAddress = (url: string): boolean => URL.canParse(url) && /^https?:$/.test(new URL(url).protocol);

function savedLogin({ url, logins }: Pick<McpLoginOptions, "url" | "logins">): SavedLogin {
  checkLogins(logins);
  if (!isWebAddress(url)) throw new KeelsonError("INVALID_OPTION", "url must start with http:// or https://.");
  return new SavedLogin(logins, url);
}

/** The query with which the browser comes back. A request without this login's `state` is turned away. */
function callbackOf(listener: Server, state: string, signal: AbortSignal): Promise<URLSearchParams> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    listener.on("request", ({ url = "" }, response) => {
      const query = new URLSearchParams(url.startsWith("/callback?") ? url.slice("/callback".length) : "");
      const isOurs = query.get("state") === state;
      response.writeHead(isOurs ? 200 : 400, { "content-type": "text/plain" });
      if (isOurs) response.end("You can close this page, and go back to Keelson.", () => resolve(query));
      else response.end("This is not the sign-in that Keelson is waiting for.");
    });
  });
}

async function signIn(listener: Server, options: McpLoginOptions, signal: AbortSignal): Promise<Login> {
  const { url, clientId } = options;
  const { auth, extractWWWAuthenticateParams } = await import("./oauth-sdk.ts");
  const fetchFn = (address: string | URL, init?: RequestInit): Promise<Response> => fetch(address, { ...init, signal });
  // A server's refusal says where its metadata is, and which scope it wants.
  const refusal = await fetchFn(url, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" }),
  });
  await refusal.body?.cancel();
  const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(refusal);
  const request = { serverUrl: url, resourceMetadataUrl, scope: options.scope ?? scope, fetchFn };

  const redirectUrl = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/callback`;
  const login: Login = { redirectUrl, client: clientId ? { client_id: clientId } : undefined };
  const [state, pages] = [randomUUID(), [] as string[]];
  const provider = { ...providerFor(login, ({ href }) => pages.push(href)), state: () => state };
  await auth(provider, request);
  const [page = ""] = pages;
  // The server chose this address, and the system would hand any other kind to some program.
  if (!isWebAddress(page)) throw new Error("The server's sign-in page is not a web address.");

  const [query] = await Promise.all([callbackOf(listener, state, signal), options.open(page)]);
  const authorizationCode = query.get("code");
  if (!authorizationCode)
    throw new Error(`The server answered: ${query.get("error_description") ?? query.get("error")}`);
  await auth(provider, { ...request, authorizationCode, iss: query.get("iss") ?? undefined });
  return login;
}

/** Signs in to a server with OAuth, and saves the tokens in a file that only this user can read. */
export async function mcpLogin(options: McpLoginOptions): Promise<void> {
  checkOptions("mcpLogin", options, ["url", "logins", "open", "clientId", "scope", "port", "signal"]);
  checkCount("port", options.port, 0);
  const { port = 0, signal = AbortSignal.timeout(600_000) } = options;
  const saved = savedLogin(options);
  const listener = createServer();
  try {
    await once(listener.listen(port, "127.0.0.1"), "listening");
    await saved.save(await signIn(listener, options, signal));
  } catch (error) {
    const { cause } = error as Error;
    const reason = quote(messageOf(cause instanceof Error ? cause : error), [options.url]);
    throw new KeelsonError("MCP_LOGIN_FAILED", `Signing in to ${new URL(options.url).origin} failed. ${reason}`);
  } finally {
    listener.close().closeAllConnections();
  }
}

/** Deletes a server's saved tokens. Resolves to false if there were none. */
export async function mcpLogout(options: Pick<McpLoginOptions, "url" | "logins">): Promise<boolean> {
  checkOptions("mcpLogout", options, ["url", "logins"]);
  return savedLogin(options).forget();
}
