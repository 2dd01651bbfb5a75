import { messageOf } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import type { TavilyClient } from "@tavily/core";
import { quote, readBaseURL, readKey } from "../credentials.ts";

export type Request = <T>(send: (client: TavilyClient) => Promise<T>) => Promise<T>;

// The SDK's errors have lost their status, so only their text tells them apart.
function adviceFor(said: string, keySource: string, baseURL: string): string {
  if (/^401|unauthorized|api key/i.test(said)) return ` Check the API key in ${keySource}.`;
  if (/^43[23]|usage limit|pay-as-you-go/i.test(said)) return " The account is out of credit, so retrying cannot help.";
  if (/^40[45]|ECONNREFUSED|ENOTFOUND|EAI_AGAIN|TypeError/.test(said)) return ` Check the base URL (${baseURL}).`;
  return "";
}

/** Checks the settings now, and loads the SDK at the first request. */
export function connect(options: { apiKey?: string; baseURL?: string }): Request {
  const apiKey = readKey(options.apiKey, "TAVILY_API_KEY");
  // Given no key, the SDK would send the user's queries all the same, in Tavily's keyless mode.
  if (!apiKey)
    throw new KeelsonError("MISSING_API_KEY", "Tavily needs an API key. Set TAVILY_API_KEY, or pass apiKey.");
  const url = readBaseURL(options.baseURL, ["TAVILY_BASE_URL"]) ?? new URL("https://api.tavily.com");
  const apiBaseURL = url.origin + url.pathname.replace(/\/+$/, "");
  const keySource = options.apiKey === undefined ? "TAVILY_API_KEY" : "the apiKey option";
  return async (send) => {
    const { tavily } = await import("@tavily/core");
    try {
      return await send(tavily({ apiKey, apiBaseURL }));
    } catch (error) {
      // No cause is attached, since its text may repeat the key.
      const said = quote(messageOf(error), [apiKey]).replace(/[.\s]*$/, ".");
      throw new KeelsonError("SEARCH_FAILED", `Tavily failed: ${said}${adviceFor(said, keySource, apiBaseURL)}`);
    }
  };
}
