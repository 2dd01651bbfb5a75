// What the stand-ins for hosted providers share. Each speaks one wire format to the provider's real client, refuses
// what that provider documents that it refuses, and answers from a script whose replies are the same for all:
// `{ think, text, calls: [{ name, args, id }], cutOff, stop, searched, usage, error, status }`, or just the text.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const newId = (prefix) => `${prefix}_${randomUUID().slice(0, 8)}`;
export const hash = (...parts) => createHash("sha256").update(JSON.stringify(parts)).digest("hex");
export const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
export const written = (args) => (typeof args === "string" ? args : JSON.stringify(args));
export const events = (list) =>
  list.map((event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`).join("");

export function refuse(problem, unless) {
  if (!unless) throw new Error(problem);
}

export function checkPairs(calls, resultIds) {
  const ids = calls.map(({ id }) => id);
  refuse("Call ids must be unique.", new Set(ids).size === ids.length);
  refuse(
    `The calls ${ids} and the results ${resultIds} do not pair.`,
    `${ids.toSorted()}` === `${resultIds.toSorted()}`,
  );
  for (const { name } of calls) refuse(`Invalid name: ${name}`, /^[\w-]+$/.test(name));
}

export function checkRoot(schema) {
  const plain = schema.type === "object" && schema.properties && !(schema.anyOf || schema.oneOf || schema.allOf);
  refuse("A tool's schema must be a plain object at the top level.", plain);
}

export function checkImages(types, allowed = /^image\/(png|jpeg|gif|webp)$/) {
  for (const type of types) refuse(`Unsupported image: ${type}`, allowed.test(type));
  return types;
}

/**
 * `wire.read(body)` checks a request and gives `{ tools, calls, thoughts, images, forced }`, which `requests` keeps.
 * A request without tools is for a summary, and is answered without the script.
 */
export async function serve(wire, script, create = createServer) {
  const requests = [];
  const refusals = [];
  function next(body) {
    let seen;
    try {
      seen = { ...wire.read(body), body, text: JSON.stringify(body) };
    } catch ({ message }) {
      refusals.push(message);
      return { error: message };
    }
    if (seen.tools.length === 0) return { text: "A summary." };
    const turn = requests.push(seen) - 1;
    const reply = (Array.isArray(script) ? script[turn] : script(seen, turn)) ?? "done";
    return typeof reply === "string" ? { text: reply } : reply;
  }
  const server = create(async (request, response) => {
    const body = await json(request);
    const { error, status = 400, calls = [], ...reply } = next(body);
    const answer = error ? wire.error(error) : wire.answer({ ...reply, calls }, body, request.url);
    const streamed = typeof answer === "string" || Buffer.isBuffer(answer);
    const type = streamed ? "text/event-stream" : "application/json";
    response.writeHead(error ? status : 200, { "content-type": type, ...(error && wire.errorHeaders) });
    response.end(streamed ? answer : JSON.stringify(answer));
  });
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests, refusals };
}
