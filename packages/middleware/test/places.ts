import { InMemoryStore } from "@langchain/langgraph";
import { CompositeBackend, createMiddleware, FilesystemBackend, StateBackend, StoreBackend } from "keelson";
import { folderWith } from "../../backends/test/folders.ts";
import { setUp, thread } from "../../engine/test/kit.ts";
import { KEEPS_SOURCES } from "../src/shared/index.ts";

/** Stands for a backend written before `grep` had options. */
class LiteralBackend extends FilesystemBackend {
  override grep(pattern, path, glob, maxCount) {
    return super.grep(pattern, path, glob, maxCount);
  }
}

const literal = (files) => new LiteralBackend({ rootDir: folderWith(files) });

const BACKENDS = {
  state: () => undefined,
  disk: (files) => new FilesystemBackend({ rootDir: folderWith(files) }),
  async store(files) {
    const backend = new StoreBackend({ store: new InMemoryStore() });
    await backend.uploadFiles(Object.entries(files).map(([path, content]) => [path, Buffer.from(content as string)]));
    return backend;
  },
  "a backend without regex": literal,
  "a composite": (files) => new CompositeBackend(literal(files), { "/routed/": new StateBackend() }),
};

export const PLACES = Object.keys(BACKENDS);

/** Makes one turn of calls on these files. It gives their results, the sources that they report, and the files after. */
export async function turnIn(place, files, calls, options = {}) {
  const backend = await BACKENDS[place](files);
  const keeper = createMiddleware({ name: "Keeper", provides: [[KEEPS_SOURCES, true]] });
  const { agent, requests } = setUp([calls, "done"], { backend, middleware: [keeper], ...options });
  const state = await agent.invoke({ messages: "go", ...(!backend && { files }) }, thread());
  return {
    results: requests[1].results,
    sources: state.messages.filter(({ type }) => type === "tool").map(({ artifact }) => artifact?.sources ?? []),
    bytes: async (path) =>
      Buffer.from(backend ? (await backend.downloadFiles([path]))[0].content : state.files[path].content),
  };
}
