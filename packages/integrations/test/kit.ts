import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createDeepAgent } from "keelson";
import { chatModel, langchainProviders, providers } from "keelson/models";
import { scriptedEndpoint, scriptedModel, toolCall } from "keelson/testing";
import { onTestFinished, vi } from "vitest";

/** Keeps the developer's own keys and addresses out of a test. */
export function clearSettings() {
  const variables = Object.values({ ...providers, ...langchainProviders }).flatMap((each) =>
    [each.keyVariable ?? [], each.baseURLVariable].flat(),
  );
  for (const name of [
    ...variables,
    "OPENAI_API_BASE",
    "GEMINI_API_KEY",
    "KEELSON_MODEL",
    "TAVILY_API_KEY",
    "TAVILY_BASE_URL",
  ])
    vi.stubEnv(name, undefined);
  return () => void vi.unstubAllEnvs();
}

/** A loopback server for the length of the test. */
export async function serve(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(async () => void (await close()));
  return { url: `http://127.0.0.1:${(server.address() as any).port}`, close };
}

/** A server of any API. `answer` gives JSON, `{ status, json }`, `{ events }`, or nothing for a 404. */
export async function serveJson(answer) {
  const requests: any[] = [];
  const server = await serve(async (incoming, response) => {
    const body = await text(incoming);
    const request = { path: incoming.url, headers: incoming.headers, body: body && JSON.parse(body) };
    requests.push(request);
    const reply = answer(request) ?? { status: 404, json: { error: { message: "Not found." } } };
    const events = reply.events?.map((each) => `event: ${each.type}\ndata: ${JSON.stringify(each)}\n\n`).join("");
    response.writeHead(reply.json ? reply.status : 200, {
      "content-type": events ? "text/event-stream" : "application/json",
    });
    response.end(events ?? JSON.stringify(reply.json ?? reply));
  });
  return { ...server, requests };
}

export function completion(message, more = {}) {
  return { id: "r1", choices: [{ message, finish_reason: "stop" }], ...more };
}

async function drain(stream) {
  for await (const _ of await stream);
}

/** Each way to run an agent. */
export const RUNS = Object.entries({
  invoke: (agent, input, config?) => agent.invoke(input, config),
  events: (agent, input, config?) => drain(agent.events(input, config)),
  "streamEvents v3": (agent, input, config?) => drain(agent.streamEvents(input, { ...config, version: "v3" })),
});

/** A scripted endpoint, and a model that talks to it and retries at once. */
export async function connected(script, { spec = "compatible:any", ...options }: any = {}, endpointOptions = {}) {
  const endpoint = await scriptedEndpoint(script, endpointOptions);
  onTestFinished(endpoint.close);
  return { ...endpoint, model: chatModel(spec, { baseURL: endpoint.baseURL, retryDelay: 0, ...options }) };
}

/** The result that an agent gets for one call. */
export async function resultOf(tools, name, args = {}): Promise<any> {
  const model = scriptedModel([[toolCall(name, args)], "done"]);
  const { messages } = await createDeepAgent({ model, tools }).invoke({ messages: "go" });
  return messages.find(({ type }) => type === "tool");
}

export function rejection(work: Promise<unknown>): Promise<any> {
  return work.then(
    () => Promise.reject(new Error("It did not fail.")),
    (error) => error,
  );
}
