// Starts the server before the live tests. The tests themselves may not reach the hub.
import { startLocalModel } from "../src/server.ts";
import { TINY_MODEL } from "../src/weights.ts";

const WINDOW = 2048;

export default async function ({ provide }) {
  const server = await startLocalModel({
    settings: { LLAMA_ARG_CTX_SIZE: `${WINDOW}`, LLAMA_ARG_ENDPOINT_METRICS: "1" },
  });
  console.log(`The live tests run on ${server.name}.`);
  provide("server", { baseURL: server.baseURL, window: WINDOW, tiny: TINY_MODEL.endsWith(server.name) });
  return () => server[Symbol.asyncDispose]();
}
