import { checkCount, checkOptions } from "@keelson/common";
import { createTool, KeelsonError, type Tool, type ToolContext, toolResult } from "@keelson/engine";
import { keepsSources, type Reading, withSources } from "@keelson/middleware/shared";
import { z } from "zod/v4";
import { connect, type Request } from "./client.ts";

/** The options of `tavilyTools`. */
export interface TavilyOptions {
  /** Default: `TAVILY_API_KEY`. */
  apiKey?: string;
  /** Default: `TAVILY_BASE_URL`, else Tavily's own address. */
  baseURL?: string;
  /** The results of a search that does not ask for a number. Default 5, at most 20. */
  maxResults?: number;
  /** `advanced` finds and extracts more, for twice the credits. Default `basic`. */
  depth?: "basic" | "advanced";
}

// Tavily's own limits.
const MAX_RESULTS = 20;
const MAX_URLS = 20;
const MAX_QUERY = 400;

function resultOf(context: ToolContext, text: string, read: Reading[]): unknown {
  return keepsSources(context) ? withSources(context, toolResult(context.toolCall, text), read) : text;
}

function searchTool(request: Request, { maxResults = 5, depth }: TavilyOptions): Tool {
  return createTool({
    name: "web_search",
    description: "Search the web. Returns each page's title, URL and an excerpt.",
    readOnly: true,
    schema: z.object({
      query: z.string().trim().min(1).max(MAX_QUERY),
      max_results: z.number().int().min(1).max(MAX_RESULTS).optional(),
      topic: z.enum(["general", "news", "finance"]).optional(),
      time_range: z.enum(["day", "week", "month", "year"]).optional().describe("Only pages this recent."),
      include_domains: z.array(z.string()).optional().describe("Only these sites."),
    }),
    async run(
      { query, max_results = maxResults, topic, time_range: timeRange, include_domains: includeDomains },
      context,
    ) {
      const options = { maxResults: max_results, searchDepth: depth, topic, timeRange, includeDomains };
      const found = await request((client) => client.search(query, options));
      const results = found.results.map(({ title, url, content, publishedDate }) => ({
        title,
        url,
        ...(publishedDate && { published: publishedDate }),
        content,
      }));
      const read = results.map(({ url, title, content }) => ({ source: url, title, text: content ?? "" }));
      // JSON, so that a step of a plan can refer to one result's URL.
      return resultOf(context, JSON.stringify({ results }), read);
    },
  });
}

function extractTool(request: Request, { depth }: TavilyOptions): Tool {
  return createTool({
    name: "web_extract",
    description: "Read web pages in full, as Markdown.",
    readOnly: true,
    schema: z.object({
      urls: z.array(z.string().trim().min(1)).min(1).max(MAX_URLS),
      query: z.string().max(MAX_QUERY).optional().describe("Return only the passages about this."),
    }),
    async run({ urls, query }, context) {
      const options = { format: "markdown", extractDepth: depth, query: query || undefined } as const;
      const { results, failedResults } = await request((client) => client.extract([...new Set(urls)], options));
      const failures = failedResults.map(({ url, error }) => `Could not read ${url}: ${error}`);
      if (results.length === 0) throw new KeelsonError("SEARCH_FAILED", failures.join("\n") || "No page was read.");
      // Plain text, so that a long page can be paged and searched by line once it is offloaded.
      const pages = results.map(
        ({ url, title, rawContent }) => `# ${title || url}\nURL: ${url}\n\n${rawContent ?? ""}`,
      );
      const read = results.map(({ url, title, rawContent }) => ({
        source: url,
        title: title ?? undefined,
        text: rawContent ?? "",
      }));
      return resultOf(context, [...failures, ...pages].join("\n\n"), read);
    },
  });
}

/** Makes the tools `web_search` and `web_extract`, which use Tavily. Without a key it throws, and nothing is sent. */
export function tavilyTools(options: TavilyOptions = {}): [search: Tool, extract: Tool] {
  checkOptions("tavilyTools", options, ["apiKey", "baseURL", "maxResults", "depth"]);
  const { maxResults = 1, depth = "basic" } = options;
  checkCount("maxResults", maxResults, 1);
  if (maxResults > MAX_RESULTS)
    throw new KeelsonError("INVALID_OPTION", `maxResults can be at most ${MAX_RESULTS}, not ${maxResults}.`);
  if (depth !== "basic" && depth !== "advanced")
    throw new KeelsonError("INVALID_OPTION", `depth must be "basic" or "advanced", not "${depth}".`);
  const request = connect(options);
  return [searchTool(request, options), extractTool(request, options)];
}
