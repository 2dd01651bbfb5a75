import { KeelsonError } from "@keelson/engine";
import { completionsProviders, needsResponsesApi, type ProviderName } from "@keelson/providers";
import { readBaseURL, readKey } from "../credentials.ts";
import type { ChatModelOptions } from "./options.ts";

/** Where requests go, and what an error needs in order to say what to check. */
export interface Endpoint {
  provider: ProviderName;
  model: string;
  api: "chat/completions" | "responses";
  url: URL;
  /** Without the query, which may hold a key. */
  baseURL: string;
  apiKey: string | undefined;
  keySource: string;
  headers: Record<string, string>;
  timeout: number | undefined;
}

export function missingKey(provider: string, variable: string | undefined): KeelsonError {
  return new KeelsonError("MISSING_API_KEY", `${provider} needs an API key. Set ${variable}, or pass apiKey.`);
}

/** A gateway may serve Chat Completions alone, so it gets the Responses API only where its address asks for it. */
function apiAt(url: URL, provider: ProviderName, model: string): Endpoint["api"] {
  if (provider !== "openai") return "chat/completions";
  const atOpenAI = /(^|\.)api\.openai\.com$/.test(url.hostname);
  const responses = /\/responses\/*$/.test(url.pathname) || (atOpenAI && needsResponsesApi(model));
  return responses ? "responses" : "chat/completions";
}

export function endpointOf(provider: ProviderName, model: string, options: ChatModelOptions): Endpoint {
  const { keyVariable, keyRequired, baseURLVariable, baseURL: usual } = completionsProviders[provider].access;
  const chosen = readBaseURL(options.baseURL, [...(provider === "openai" ? ["OPENAI_API_BASE"] : []), baseURLVariable]);
  const url = chosen ?? (usual && new URL(usual));
  if (!url) {
    const message = `"${provider}:${model}" needs an address like http://localhost:8000/v1.`;
    throw new KeelsonError("INVALID_OPTION", `${message} Pass baseURL, or set ${baseURLVariable}.`);
  }
  const apiKey = readKey(options.apiKey, keyVariable);
  // A gateway at another address may hold the key itself.
  if (!apiKey && keyRequired && chosen === undefined) throw missingKey(provider, keyVariable);
  // Local servers print their address without the /v1.
  if ((provider === "ollama" || provider === "llamacpp") && url.pathname === "/") url.pathname = "/v1";
  const api = apiAt(url, provider, model);
  const path = url.pathname.replace(/\/+$/, "").replace(/\/(chat\/completions|responses)$/, "");
  url.pathname = `${path}/${api}`;
  const keySource = options.apiKey === undefined && keyVariable ? keyVariable : "the apiKey option";
  const { headers = {}, timeout } = options;
  return { provider, model, api, url, baseURL: `${url.origin}${path}`, apiKey, keySource, headers, timeout };
}

export function headersOf({ apiKey, headers: given }: Endpoint): Headers {
  const headers = new Headers({ "content-type": "application/json" });
  if (apiKey) headers.set("authorization", `Bearer ${apiKey}`);
  for (const [name, value] of Object.entries(given)) headers.set(name, value);
  return headers;
}
