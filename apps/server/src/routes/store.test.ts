import { createMiddleware, createTool, todoListMiddleware } from "keelson";
import { expect, test } from "vitest";
import { z } from "zod/v4";
import { clientOf, gate, say, serve, texts } from "../../test/kit.ts";
import { byHeader } from "../../test/team.ts";

const as = (url: string, user: string) => clientOf(url, { defaultHeaders: { "x-user": user } });

test("each owner reads, lists and deletes in the part of the store that their runs see", async () => {
  const recall = createTool({
    name: "recall",
    description: "Recalls.",
    schema: z.object({}),
    run: async (_, { runtime }) => (await runtime.store?.get(["notes", "home"], "pet"))?.value.name ?? "nothing",
  });
  const { url, send } = await serve({ tools: [recall] }, { authenticate: byHeader });
  const [ann, anna] = [as(url, "ann"), as(url, "anna")];
  await ann.store.putItem(["notes", "home"], "pet", { name: "Rex" });
  await ann.store.putItem(["notes", "work"], "boss", { name: "Eve" });

  const item = { namespace: ["notes", "home"], key: "pet", value: { name: "Rex" }, createdAt: expect.any(String) };
  expect(await ann.store.getItem(["notes", "home"], "pet")).toMatchObject(item);
  expect((await ann.store.searchItems(["notes"], { filter: { name: "Rex" } })).items).toMatchObject([item]);
  expect(await ann.store.listNamespaces({ maxDepth: 1 })).toEqual({ namespaces: [["notes"]] });
  expect(await anna.store.getItem(["notes", "home"], "pet")).toBeNull();
  expect([await anna.store.searchItems([]), await anna.store.listNamespaces()]).toEqual([
    { items: [] },
    { namespaces: [] },
  ]);

  await anna.store.deleteItem(["notes", "home"], "pet");
  const recalled = async (client: typeof ann) =>
    texts(await client.runs.wait(null, "agent", { input: say("call recall") }))[2];
  expect([await recalled(ann), await recalled(anna)]).toEqual(["Rex", "nothing"]);
  await ann.store.deleteItem(["notes", "home"], "pet");
  expect(await recalled(ann)).toBe("nothing");
  expect((await send("POST", "/store/namespaces", {})).status).toBe(401);
});

test("an item that cannot be stored as asked is refused", async () => {
  const { send, client } = await serve();
  for (const fault of [
    { namespace: [] },
    { namespace: ["a.b"] },
    { namespace: ["langgraph"] },
    { key: "" },
    { value: 1 },
    { ttl: 5 },
  ])
    expect((await send("PUT", "/store/items", { namespace: ["a"], key: "k", value: {}, ...fault })).status).toBe(422);
  expect(await client.store.listNamespaces()).toEqual({ namespaces: [] });
});

test("so is a malformed filter, and a namespace that no item can have", async () => {
  const { send, client } = await serve();
  await client.store.putItem(["a"], "k", { n: 1 });
  const search = (n: object) => send("POST", "/store/items/search", { filter: { n } });
  const get = (namespace: string) => send("GET", `/store/items?namespace=${namespace}&key=k`);
  const replies = [search({ $in: 1 }), search({ $nin: null }), get("a..b"), get(Array(101).fill("a").join("."))];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([422, 422, 422, 422]);
  expect(await (await search({ $in: [1] })).json()).toMatchObject({ items: [{ key: "k" }] });
});

test("an assistant's schemas have its public keys, and its input only those that a client may set", async () => {
  const stateSchema = z.object({ mood: z.enum(["calm", "busy"]).optional(), _secret: z.string().optional() });
  const middleware = [todoListMiddleware(), createMiddleware({ name: "Mood", stateSchema })];
  const { client } = await serve({ middleware, contextSchema: z.object({ city: z.string() }) });
  const { state_schema, input_schema, context_schema }: any = await client.assistants.getSchemas("agent");
  expect(state_schema.properties).toMatchObject({
    mood: { enum: ["calm", "busy"] },
    todos: { type: "array" },
    usage: {},
  });
  expect(Object.keys(input_schema.properties).filter((key) => /^(_|usage|mood)/.test(key))).toEqual(["mood"]);
  expect(context_schema.properties.city).toEqual({ type: "string" });
});

test("an owner who has used their quota of the queue leaves room for the others", async () => {
  const held = gate();
  const { url } = await serve({ tools: [held.tool] }, { authenticate: byHeader, limits: { queuedRunsPerOwner: 2 } });
  const start = (user: string) => as(url, user).runs.create(null, "agent", { input: say("call hold") });
  const [first] = [await start("ann"), await start("ann")];
  await expect(start("ann")).rejects.toThrow(/429.*one owner's limit/);
  await start("bob");
  held.open();
  await as(url, "ann").runs.join(first.thread_id, first.run_id);
  await start("ann");
});
