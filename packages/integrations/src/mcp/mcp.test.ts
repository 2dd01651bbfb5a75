import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { inspect } from "node:util";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer as OlderServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import fc from "fast-check";
import { createDeepAgent } from "keelson";
import { mcpTools } from "keelson/mcp";
import { scriptedModel, toolCall } from "keelson/testing";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { clearSettings, connected, rejection, resultOf, serve } from "../../test/kit.ts";
import { INFO, withTools } from "../../test/mcp-server.mjs";
import { toolNames } from "./names.ts";

beforeEach(clearSettings);

const program = (protocol = "current") => ({
  command: process.execPath,
  args: [join(import.meta.dirname, "../../test/mcp-server.mjs"), protocol],
});
const handler = () => toNodeHandler(createMcpHandler(() => withTools(new McpServer(INFO))));
const overHttp = async () => ({ url: `${(await serve(handler())).url}/mcp` });

async function overSse() {
  let transport;
  const { url } = await serve((request, response) => {
    if (request.method === "POST") return transport.handlePostMessage(request, response);
    transport = new SSEServerTransport("/messages", response);
    return withTools(new OlderServer(INFO)).connect(transport);
  });
  return { type: "sse", url: `${url}/sse` };
}

async function open(notes, options = {}) {
  const mcp = await mcpTools({ mcpServers: { notes }, ...options });
  onTestFinished(mcp.close);
  return { ...mcp, call: (name, args?) => resultOf(mcp.tools, `notes__${name}`, args) };
}

test.each([
  ["stdio", () => program()],
  ["stdio, in the older protocol", () => program("older")],
  ["HTTP", overHttp],
  ["SSE", overSse],
])("an agent uses a server's tools over %s, and a strict provider takes their names", async (_, config) => {
  const { tools } = await open(await config());
  const calls = [toolCall("notes__add", { a: 2, b: "3" }), toolCall("notes__notes_search")];
  const { model, requests, violations } = await connected([calls, "done"]);
  await createDeepAgent({ model, tools }).invoke({ messages: "go" });
  expect([violations, requests[1]?.results]).toEqual([[], ["5", "found"]]);
});

test("resources, structured data and images reach the result", async () => {
  const { call } = await open(await overHttp());
  expect((await call("parts")).content).toBe("Two notes:\n第一\nResource: note://2");
  expect((await call("data")).content).toBe('{"total":3}');
  expect((await call("counted")).content).toBe('Counted.\n{"total":3}');
  expect((await call("repeated")).content).toBe('{ "total": 3 }');
  expect(await call("coded")).toMatchObject({ status: "error", content: expect.stringContaining("NO_STOCK") });
  expect((await call("picture")).content).toEqual([{ type: "image", data: "aGk=", mimeType: "image/png" }]);
});

test("a pattern that JavaScript cannot compile is left to the server", async () => {
  const { call } = await open(await overHttp());
  expect((await call("tag", { tag: "v1.0-a" })).text).toBe("v1.0-a");
  expect((await call("tag", { tag: "a b" })).status).toBe("error");
});

test("callbacks see a call once, and a tool works without an agent", async () => {
  const [add] = (await open(await overHttp())).tools;
  const handleToolStart = vi.fn();
  expect(await add?.invoke({ a: 1, b: 1 }, { callbacks: [{ handleToolStart, awaitHandlers: true } as any] })).toBe("2");
  await vi.waitFor(() => expect(handleToolStart).toHaveBeenCalledTimes(1));
});

test("a program gets its own env and none of the user's keys, and ends at close", async () => {
  vi.stubEnv("OPENAI_API_KEY", "sk-the-users-own");
  const { call, close } = await open({ ...program(), env: { PORT: 80 } });
  const env = JSON.parse((await call("env")).text);
  expect([env.PORT, env.OPENAI_API_KEY]).toEqual(["80", undefined]);
  const pid = Number((await call("pid")).text);
  await close();
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(/ESRCH/));
  expect((await call("pid")).text).toBe('Error: The MCP server "notes" has been closed.');
});

describe("a call that fails is an error result", () => {
  const failure = ({ status, response_metadata }) => status === "error" && (response_metadata.failure ?? "error");

  test("in the tool's own words, and wrong arguments are never sent", async () => {
    const { call } = await open(await overHttp());
    expect(await call("refuse")).toMatchObject({ status: "error", content: "Error: No such note." });
    expect(failure(await call("add", { a: 1 }))).toBe("invalid");
  });

  test("of unknown outcome when the program dies, and the next calls share one new program", async () => {
    const { call } = await open(program());
    const before = (await call("pid")).text;
    const died = await call("exit");
    expect([failure(died), died.text]).toEqual(["unknown", expect.stringMatching(/"notes".*may have taken effect/)]);
    const [first, second] = await Promise.all([call("pid"), call("pid")]);
    expect([first.status, first.text === before, first.text === second.text]).toEqual(["success", false, true]);
  });

  test("at the timeout, where only a read-only call is safe to repeat", async () => {
    const { call } = await open(await overHttp(), { timeout: 50 });
    expect([failure(await call("hang")), failure(await call("peek"))]).toEqual(["unknown", "error"]);
  });

  test("when an HTTP server has gone", async () => {
    const server = await serve(handler());
    const { call } = await open({ url: server.url });
    await server.close();
    expect((await call("add", { a: 1, b: 2 })).text).toMatch(/^Error: The call to the MCP server "notes" failed/);
  });

  test("when a server has lost its sessions, and the next call gets a new one", async () => {
    const sessions = new Map();
    const { url } = await serve(async (request, response) => {
      const id = request.headers["mcp-session-id"];
      if (id)
        return sessions.has(id) ? sessions.get(id).handleRequest(request, response) : response.writeHead(404).end();
      const transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => void sessions.set(id, transport),
      });
      await withTools(new OlderServer(INFO)).connect(transport);
      await transport.handleRequest(request, response);
    });
    const { call } = await open({ url });
    sessions.clear();
    expect(failure(await call("notes_search"))).toBe("error");
    expect((await call("notes_search")).text).toBe("found");
  });
});

test("aborting a run ends its call", async () => {
  const { tools } = await open(await overHttp());
  const stop = new AbortController();
  const onEvent = ({ type }) => void (type === "tool_start" && setTimeout(() => stop.abort(), 20));
  const agent = createDeepAgent({ model: scriptedModel([[toolCall("notes__hang")]]), tools });
  await expect(agent.invoke({ messages: "go" }, { signal: stop.signal, onEvent })).rejects.toThrow(/abort/i);
});

describe("a server that cannot be reached", () => {
  const missing = { command: join(import.meta.dirname, "no-such-program") };

  test("is named in the error, or left out when it is optional", async () => {
    const mcpServers = { notes: await overHttp(), broken: missing, off: { ...missing, disabled: true } };
    const error = await rejection(mcpTools({ mcpServers }));
    expect([error.code, error.message]).toEqual(["MCP_UNAVAILABLE", expect.stringMatching(/"broken".*ENOENT/)]);
    const { tools, failures, close } = await mcpTools({ mcpServers, optional: true });
    await close();
    expect([tools[0]?.name, failures.map(({ server }) => server)]).toEqual(["notes__add", ["broken"]]);
  });

  test("because its program exits at once is named too", async () => {
    const error = await rejection(open({ command: process.execPath, args: ["-e", "process.exit(1)"] }));
    expect([error.code, error.message]).toEqual(["MCP_UNAVAILABLE", expect.stringMatching(/"notes".*Check that/)]);
  });

  test.each([401, 404, 500])("with a %i does not get its keys into the error", async (status) => {
    const seen = new Set();
    const { url } = await serve(({ headers, url }, response) => {
      seen.add(headers.authorization);
      response.writeHead(status).end(`Refused ${headers.authorization} at ${url}`);
    });
    const error = await rejection(
      open({ url: `${url}/mcp?key=secret-one`, headers: { Authorization: "Bearer secret-two" } }),
    );
    expect([error.code, [...seen]]).toEqual(["MCP_UNAVAILABLE", ["Bearer secret-two"]]);
    expect(inspect(error)).not.toMatch(/secret-/);
  });
});

test("an entry works as other clients write it", async () => {
  const { tools } = await open({ ...(await overHttp()), type: "streamableHttp", autoApprove: [], disabled: false });
  expect(tools[0]?.name).toBe("notes__add");
  expect((await mcpTools({ mcpServers: {} })).tools).toEqual([]);
});

test.each([
  [{}, /"notes" needs either "command" or "url"/],
  ["node server.js", /"notes" must be an object/],
  [{ comand: "node" }, /Did you mean "command"/],
  [{ command: "node", args: "server.js" }, /wrong "args"/],
  [{ command: "node", url: "http://127.0.0.1" }, /both/],
  [{ command: "node", type: "http" }, /does not fit/],
  [{ url: "localhost:3000" }, /must start with http/],
])("the entry %j is refused", async (config, message) => {
  await expect(open(config)).rejects.toThrow(message);
});

test("any names become valid and distinct, whatever their order", () => {
  const name = fc.oneof(fc.string({ unit: "grapheme", maxLength: 70 }), fc.stringMatching(/^[a._]{0,4}$/));
  const pairs = fc.uniqueArray(fc.tuple(name, name), { selector: (pair) => JSON.stringify(pair) });
  fc.assert(
    fc.property(pairs, (given) => {
      const names = toolNames(given);
      for (const each of names) expect(each).toMatch(/^[a-z_][\w-]{0,63}$/i);
      expect(new Set(names).size).toBe(given.length);
      expect(toolNames(given.toReversed())).toEqual(names.toReversed());
    }),
    {
      seed: 1,
      examples: [
        [
          [
            ["a", "b.c"],
            ["a", "b_c"],
            ["笔记", "查"],
            ["笔记", "删"],
          ],
        ],
      ],
    },
  );
});
