import { checkOptions, isRecord } from "@keelson/common";
import { type Loopback, listen, sendJson } from "./loopback.ts";

/** A page that a scripted Tavily can find and extract. */
interface WebPage {
  url: string;
  title: string;
  content: string;
}

/** A stand-in for Tavily that is listening. Give its `baseURL` to `tavilyTools`. */
export interface ScriptedTavily extends Loopback {
  /** What it has been sent, in order. */
  requests: { path: string; body: Record<string, unknown> }[];
}

const EXCERPT_LENGTH = 500;

function wordsOf(text: string): string[] {
  const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text.toLowerCase());
  return [...segments].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

function search(pages: readonly WebPage[], { query, max_results = 5 }: Record<string, unknown>): object {
  const wanted = wordsOf(String(query));
  const results = pages
    .map(({ url, title, content }) => {
      const words = new Set(wordsOf(`${title} ${content}`));
      const score = wanted.filter((word) => words.has(word)).length / wanted.length;
      return { url, title, content: content.slice(0, EXCERPT_LENGTH), score };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  return { query, images: [], results: results.slice(0, Number(max_results)) };
}

function extract(pages: readonly WebPage[], body: Record<string, unknown>): object {
  const urls = [body.urls].flat();
  const found = pages.filter(({ url }) => urls.includes(url));
  const missing = urls.filter((url) => !found.some((page) => page.url === url));
  return {
    results: found.map(({ url, title, content }) => ({ url, title, raw_content: content })),
    failed_results: missing.map((url) => ({ url, error: "Not found" })),
  };
}

/**
 * Starts a local stand-in for Tavily that searches and extracts the given pages. A page ranks by the query's words that
 * it has.
 */
export async function scriptedTavily(
  pages: readonly WebPage[],
  options: { /** A request without this key gets a 401. */ apiKey?: string } = {},
): Promise<ScriptedTavily> {
  checkOptions("scriptedTavily", options, ["apiKey"]);
  const requests: ScriptedTavily["requests"] = [];
  const server = await listen("", (body, { url: path = "", headers }, response) => {
    const refuse = (status: number, error: string): void => sendJson(response, status, { detail: { error } });
    const route = path === "/search" ? search : path === "/extract" ? extract : undefined;
    if (!route || !isRecord(body)) return refuse(404, "Only POST /search and POST /extract are served.");
    requests.push({ path, body });
    if (options.apiKey && headers.authorization !== `Bearer ${options.apiKey}`) return refuse(401, "Invalid API key.");
    sendJson(response, 200, { ...route(pages, body), response_time: 0, request_id: String(requests.length) });
  });
  return { ...server, requests };
}
