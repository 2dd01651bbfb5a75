import { once } from "node:events";
import { createServer } from "node:http";
import { createDeepAgent } from "keelson";
import { chatModel, providers } from "keelson/models";
import { scriptedEndpoint, scriptedModel, toolCall } from "keelson/testing";
import { onTestFinished, vi } from "vitest";

/** Keeps the developer's own keys and addresses out of a test. */
export function clearSettings() {
  const variables = Object.values(providers).flatMap((each) => [each.keyVariable ?? [], each.baseURLVariable].flat());
  for (const name of [...variables, "OPENAI_API_BASE", "TAVILY_API_KEY", "TAVILY_BASE_URL"])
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
