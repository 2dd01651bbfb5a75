import { HumanMessage } from "@langchain/core/messages";
import { scriptedTavily, toolCall } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../../../packages/integrations/test/kit.ts";
import { keelson, model, ownServer, sandbox } from "../../test/sandbox.ts";
import { fetchAsks } from "./fetch-approval.ts";

const fetchUrl = (url) => toolCall("fetch_url", { url });

/** A site that the folder may reach. A range is no host's name, so it lifts no question. */
async function site(settings = {}) {
  const paths: string[] = [];
  const { url } = await serve((request, response) => response.end(`Page ${paths.push(request.url)}`));
  sandbox({ "keelson.config.json": JSON.stringify({ fetch: { allow: ["127.0.0.1/32"] }, ...settings }) });
  await keelson(["trust"]);
  return { url: ownServer(url), paths };
}

test("a script's run fetches what the user gave or a search found, and goes on without what the model made up", async () => {
  const { url, paths } = await site();
  const tavily = await scriptedTavily([{ url: `${url}/hit`, title: "Keels", content: `keel ,"url":"${url}/inside"` }]);
  onTestFinished(tavily.close);
  Object.assign(process.env, { TAVILY_API_KEY: "tvly-test", TAVILY_BASE_URL: ownServer(tavily.baseURL) });
  const { flags, requests } = await model([
    [toolCall("web_search", { query: "keel" })],
    [fetchUrl(`${url}/hit`), fetchUrl(`${url}/inside`), fetchUrl(`${url}/given?secret=1`)],
    [toolCall("task", { subagent_type: "general-purpose", description: `Read ${url}/from-task` })],
    [fetchUrl(`${url}/given`), fetchUrl(`${url}/from-task`)],
    "Read.",
    "Done.",
  ]);
  const { code, stdout, stderr } = await keelson(["run", `Read ${url}/given.`, ...flags]);
  expect([code, stdout, paths]).toEqual([0, "Done.\n", ["/hit", "/given"]]);
  expect(stderr.match(/Not fetched/g)).toHaveLength(3);
  expect(requests[2].results.at(-1)).toContain("Nobody is here to approve");
});

test.each([
  [{}, ["--yes"], 0, ["/any"]],
  [{ approvals: { fetch_url: false } }, [], 0, ["/any"]],
  [{ approvals: { fetch_url: true } }, [], 3, []],
])(
  "with the settings %j and the flags %j, a run exits with %i and fetches %j",
  async (settings, more, code, fetched) => {
    const { url, paths } = await site(settings);
    const { flags } = await model([[fetchUrl(`${url}/any`)], "Done."]);
    expect([(await keelson(["run", "go", ...flags, ...more])).code, paths]).toEqual([code, fetched]);
  },
);

test.each([
  ["https://keel.example/a", false],
  ["keel.example/a/#top", false],
  ["https://mast.example/", false],
  ["https://DOCS.example/anything", false],
  ["https://keel.example/a?q=secret", true],
  ["https://keel.example/a/secret", true],
  ["https://keel.example/", true],
  [`https://keel.example/${"secret".repeat(20_000)}`, true],
  ["https://eel.example/a", true],
  ["https://secret.mast.example", true],
  ["https://docs.example@other.example/", true],
  ["https://docs.example.other.example/", true],
])("address %# asks only if it is new", (url, asks) => {
  const state = { messages: [new HumanMessage("See <https://keel.example/a>, and mast.example.")] };
  const runtime = { path: [], shared: (_, create) => create() };
  expect(fetchAsks(["docs.example"])({ toolCall: fetchUrl(url), state, runtime } as never)).toBe(asks);
});
