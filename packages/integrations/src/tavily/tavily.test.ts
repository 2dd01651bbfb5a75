import { inspect } from "node:util";
import { createPlanAgent } from "keelson";
import { tavilyTools } from "keelson/tavily";
import { scriptedModel, scriptedTavily, toolCall } from "keelson/testing";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { clearSettings, rejection, resultOf, serve } from "../../test/kit.ts";

beforeEach(clearSettings);

const apiKey = "tvly-secret-key";
const KEEL = { url: "https://keel.example/", title: "Keels", content: "A keelson lies on the keel.\nIt is timber." };
const MAST = { url: "https://mast.example/", title: "桅杆", content: "桅杆立在龙骨上。" };

async function web(options = {}) {
  const server = await scriptedTavily([KEEL, MAST], { apiKey });
  onTestFinished(server.close);
  return { ...server, tools: tavilyTools({ apiKey, baseURL: server.baseURL, ...options }) };
}

test.each([
  ["What is a keelson?", KEEL],
  ["桅杆在哪里", MAST],
  ["submarine", undefined],
])("a search for %s gives the pages that match", async (query, page) => {
  const { tools, requests } = await web();
  expect(JSON.parse((await resultOf(tools, "web_search", { query })).text)).toEqual({ results: page ? [page] : [] });
  expect(requests).toEqual([{ path: "/search", body: { query, max_results: 5 } }]);
});

test("options and the model's filters are sent", async () => {
  const { tools, requests } = await web({ maxResults: 2, depth: "advanced" });
  const filters = { query: "keel", topic: "news", time_range: "week", include_domains: ["keel.example"] };
  await resultOf(tools, "web_search", filters);
  await resultOf(tools, "web_search", { query: "keel", max_results: "9", topic: null });
  await resultOf(tools, "web_extract", { urls: [KEEL.url, KEEL.url], query: "timber" });
  expect(requests.map(({ body }) => body)).toMatchObject([
    { ...filters, max_results: 2, search_depth: "advanced" },
    { max_results: 9 },
    { urls: [KEEL.url], query: "timber", extract_depth: "advanced" },
  ]);
});

test("an extract names the pages that failed, and is an error only if all did", async () => {
  const { tools } = await web();
  const gone = "https://gone.example/";
  expect(await resultOf(tools, "web_extract", { urls: [KEEL.url, gone] })).toMatchObject({
    status: "success",
    content: `Could not read ${gone}: Not found\n\n# Keels\nURL: ${KEEL.url}\n\n${KEEL.content}`,
  });
  expect((await resultOf(tools, "web_extract", { urls: [gone] })).status).toBe("error");
});

test("a step of a plan can read the page that another found", async () => {
  const steps = [
    { id: "find", description: "Find", tool: "web_search", args: { query: "keelson" } },
    {
      id: "read",
      description: "Read",
      tool: "web_extract",
      args: { urls: ["{{find.results[0].url}}"] },
      depends_on: ["find"],
    },
  ];
  const model = scriptedModel([[toolCall("submit_plan", { steps })], "done"]);
  const { plan } = await createPlanAgent({ model, tools: (await web()).tools }).invoke({ messages: "go" });
  expect(plan?.steps[1]?.result).toContain("It is timber.");
});

test.each([
  ["web_search", { query: " " }],
  ["web_search", { query: "x".repeat(401) }],
  ["web_extract", { urls: [] }],
  ["web_extract", { urls: Array(21).fill(KEEL.url) }],
])("arguments that %s would refuse are not sent (%#)", async (name, args) => {
  const { tools, requests } = await web();
  expect([(await resultOf(tools, name, args)).status, requests]).toEqual(["error", []]);
});

test("the key and the address come from the environment", async () => {
  const { baseURL, requests } = await web();
  vi.stubEnv("TAVILY_API_KEY", ` ${apiKey}\r\n`);
  vi.stubEnv("TAVILY_BASE_URL", `${baseURL}/`);
  expect((await resultOf(tavilyTools(), "web_search", { query: "keel" })).status).toBe("success");
  expect(requests).toHaveLength(1);
});

test.each([
  [{ apiKey: undefined }, /Set TAVILY_API_KEY/],
  [{ apiKey: " " }, /Set TAVILY_API_KEY/],
  [{ baseURL: "127.0.0.1:1" }, /baseURL must start with http/],
  [{ maxResults: 21 }, /at most 20/],
  [{ depth: "deep" }, /"basic" or "advanced"/],
  [{ apikey: "x" }, /Did you mean "apiKey"/],
])("the options %j are refused at once", async (options, message) => {
  await expect(web(options)).rejects.toThrow(message);
});

test.each([
  [401, { detail: { error: `Unauthorized: ${apiKey}` } }, /Check the API key in the apiKey option/],
  [432, { detail: { error: "Over your plan's usage limit" } }, /out of credit/],
  [433, {}, /out of credit/],
  [429, { detail: { error: "Too many requests" } }, /Too many requests\.$/],
  [404, "No such page", /Check the base URL/],
  [200, "A web page", /Check the base URL/],
])("a %i says what to check, and never shows the key", async (status, body, message) => {
  const { url } = await serve((_, response) => response.writeHead(status).end(JSON.stringify(body)));
  const [search] = tavilyTools({ apiKey, baseURL: url });
  const error = await rejection(search.invoke({ query: "keel" }));
  expect([error.code, error.message]).toEqual(["SEARCH_FAILED", expect.stringMatching(message)]);
  expect(inspect(error)).not.toContain(apiKey);
});
