import { createHash } from "node:crypto";
import { mkdir, readFile, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { parseJson } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import type {
  AuthProvider,
  OAuthClientProvider,
  OAuthDiscoveryState,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
} from "@modelcontextprotocol/client";

/** All that signing in to one server has given. */
export interface Login {
  redirectUrl: string;
  client?: StoredOAuthClientInformation | undefined;
  discovery?: OAuthDiscoveryState | undefined;
  tokens?: StoredOAuthTokens | undefined;
}

export function checkLogins(folder: unknown): void {
  if (typeof folder !== "string" || !folder)
    throw new KeelsonError("INVALID_OPTION", "logins must be the path of a folder.");
}

/** The SDK's view of a login, which it reads and fills in. `redirect` gets the page on which the user signs in. */
export function providerFor(login: Login, redirect: (page: URL) => void): OAuthClientProvider {
  let verifier = "";
  return {
    redirectUrl: login.redirectUrl,
    clientMetadata: {
      client_name: "Keelson",
      redirect_uris: [login.redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none",
    },
    // The SDK would print what a server said, which may repeat a token.
    sdkLogger: {},
    clientInformation: () => login.client,
    saveClientInformation: (client) => void Object.assign(login, { client }),
    discoveryState: () => login.discovery,
    saveDiscoveryState: (discovery) => void Object.assign(login, { discovery }),
    tokens: () => login.tokens,
    saveTokens: (tokens) => void Object.assign(login, { tokens }),
    codeVerifier: () => verifier,
    saveCodeVerifier(given) {
      verifier = given;
    },
    redirectToAuthorization: redirect,
  };
}

/** The file that holds one server's tokens. It is named for the address, so they are never sent to another. */
export class SavedLogin implements AuthProvider {
  /** Every token that has been read, to keep out of results and errors. */
  readonly secrets: string[] = [];
  /** True if the server's last word was that the user must sign in. */
  needed = false;
  readonly #url: string;
  readonly #path: string;
  #sent: string | undefined;
  #refreshing: Promise<void> | undefined;

  constructor(folder: string, url: string) {
    this.#url = new URL(url).href;
    this.#path = resolve(folder, `${createHash("sha256").update(this.#url).digest("hex")}.json`);
  }

  /** Read for each request, since another process may have signed in, refreshed or signed out. */
  async #read(): Promise<Login | undefined> {
    const login = parseJson(await readFile(this.#path, "utf8").catch(() => "")) as Login | undefined;
    for (const secret of [login?.tokens?.access_token, login?.tokens?.refresh_token])
      if (secret && !this.secrets.includes(secret)) this.secrets.push(secret);
    return login;
  }

  async save(login: Login): Promise<void> {
    const { default: writeAtomically } = await import("write-file-atomic");
    await mkdir(dirname(this.#path), { recursive: true, mode: 0o700 });
    await writeAtomically(this.#path, JSON.stringify(login), { mode: 0o600 });
  }

  /** Resolves to false if there was none. */
  async forget(): Promise<boolean> {
    const existed = (await this.#read()) !== undefined;
    await rm(this.#path, { force: true });
    return existed;
  }

  async token(): Promise<string | undefined> {
    this.needed = false;
    this.#sent = (await this.#read())?.tokens?.access_token;
    return this.#sent;
  }

  /** Parallel calls share one refresh, since a refresh token may be good for one use only. */
  onUnauthorized(): Promise<void> {
    this.#refreshing ??= this.#refresh().finally(() => {
      this.#refreshing = undefined;
    });
    return this.#refreshing;
  }

  async #refresh(): Promise<void> {
    const login = await this.#read();
    const expired = this.#sent;
    if (login?.tokens?.access_token !== expired) return;
    if (login?.tokens?.refresh_token) {
      const { auth, OAuthError } = await import("./oauth-sdk.ts");
      const outcome = await auth(
        providerFor(login, () => {}),
        { serverUrl: this.#url },
      ).catch((error) => (error instanceof OAuthError ? "REFUSED" : Promise.reject(error)));
      if (outcome === "AUTHORIZED") return this.save(login);
      // Another process may have spent the refresh token first.
      if ((await this.#read())?.tokens?.access_token !== expired) return;
    }
    this.needed = true;
    throw new KeelsonError("MCP_LOGIN_NEEDED", "The user must sign in to it again.");
  }
}
