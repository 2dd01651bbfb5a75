import { InMemoryStore } from "@langchain/langgraph";
import { describe, expect, it } from "vitest";
import { type NewPlace, open } from "./places.ts";

export function storeSuite(newPlace: NewPlace) {
  describe("the store", () => {
    it("keeps items for other processes, with their first time of writing", async () => {
      const place = newPlace();
      const { store } = await open(place);
      await store.put(["users", "ann"], "/photo", { bytes: new Uint8Array([0]) });
      const { createdAt } = await store.get(["users", "ann"], "/photo");
      const value = { bytes: new Uint8Array([255, 0]), text: "\0😀" };
      await store.put(["users", "ann"], "/photo", value);
      const other = (await open(place)).store;
      expect(await other.get(["users", "ann"], "/photo")).toMatchObject({
        namespace: ["users", "ann"],
        value,
        createdAt,
      });
      await other.delete(["users", "ann"], "/photo");
      expect(await store.get(["users", "ann"], "/photo")).toBeNull();
      expect(await store.listNamespaces()).toEqual([]);
    });

    it("gives back data that looks like a thread's marks as it was", async () => {
      const { store } = await open(newPlace());
      const value = { "keelson:value": "undefined", value: { "keelson:value": "number", value: "1" } };
      await store.put(["a"], "k", value);
      expect((await store.get(["a"], "k")).value).toEqual(value);
    });

    it("answers searches and listings as InMemoryStore does", async () => {
      const stores = [(await open(newPlace())).store, new InMemoryStore()];
      const namespaces = [["a"], ["a", "b"], ["a", "b", "c"], ["d", "b"], ["d", "e", "c"]];
      for (const store of stores) {
        for (const [n, namespace] of namespaces.entries()) await store.put(namespace, `k${n}`, { n, odd: n % 2 === 1 });
      }
      const found = (store, ...args) => store.search(...args).then((items) => items.map(({ key }) => key));
      const questions = [
        (store) => found(store, []),
        (store) => found(store, ["a"], { limit: 1, offset: 1 }),
        (store) => found(store, [], { filter: { odd: false }, offset: 1 }),
        (store) => found(store, [], { filter: { n: { $gt: 0, $lte: 3, $ne: 2 } } }),
        (store) => found(store, [], { filter: { n: { $in: [1, 4], $nin: [1] } } }),
        (store) => store.listNamespaces({ maxDepth: 2, offset: 1, limit: 2 }),
        (store) => store.listNamespaces({ prefix: ["*", "b"] }),
        (store) => store.listNamespaces({ prefix: ["d"], suffix: ["c"] }),
      ];
      for (const ask of questions) expect(await ask(stores[0])).toEqual(await ask(stores[1]));
    });

    it("never lets one namespace see into another", async () => {
      const { store } = await open(newPlace());
      for (const user of ["ann", "anna", "ann-b", "ann/", "Ann", "a%", "a_n"]) await store.put([user], "key", { user });
      for (const user of ["ann", "a%", "a_n"]) expect(await store.search([user])).toMatchObject([{ value: { user } }]);
      const batch = [
        { namespace: ["ann"], key: "key", value: null },
        { namespace: ["ann.x"], key: "key", value: {} },
      ];
      await expect(store.batch(batch)).rejects.toThrow("periods");
      expect(await store.get(["ann"], "key")).not.toBeNull();
    });

    it("filters past its first page", async () => {
      const { store } = await open(newPlace());
      await store.batch(
        Array.from({ length: 520 }, (_, n) => ({ namespace: ["n"], key: `${1000 + n}`, value: { n } })),
      );
      expect(await store.search(["n"], { filter: { n: { $gte: 499 } }, limit: 2 })).toMatchObject([
        { key: "1499" },
        { key: "1500" },
      ]);
    });
  });
}
