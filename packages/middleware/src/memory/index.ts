import { checkOptions } from "@keelson/common";
import { createMiddleware, type Middleware, type Runtime, type State } from "@keelson/engine";
import { type DeltaValue, StateSchema } from "@langchain/langgraph";
import { announce, checkSources, onceARun, openDocuments, type SourceOptions, takeTurn } from "../knowledge/index.ts";
import { storedOnChange } from "../shared/index.ts";
import { combinable, union } from "../stack/index.ts";
import { contextWindowOf, estimateTokens, takeTokens } from "../window/index.ts";
import { type MemoryFile, memoryPrompt } from "./prompts.ts";

/** The options of `memoryMiddleware`. The `sources` are AGENTS.md files. */
export type MemoryOptions = SourceOptions;

type Contents = Record<string, string>;
type MemoryState = StateSchema<{ memoryContents: DeltaValue<Contents, Contents> }>;

/** No summary can shrink the system prompt, so memory may take only this much of the window. */
const WINDOW_SHARE = 0.25;

const stateSchema = new StateSchema({
  memoryContents: storedOnChange<Contents>(() => ({})),
  _memoryProblems: storedOnChange<string[]>(() => []),
});

/** Shares the room out evenly. What a short file does not need goes to the longer ones. */
function fit(files: readonly MemoryFile[], room: number): MemoryFile[] {
  const fitted = new Map<MemoryFile, MemoryFile>();
  let left = room;
  for (const file of files.toSorted((a, b) => estimateTokens(a.text ?? "") - estimateTokens(b.text ?? ""))) {
    const text = file.text && takeTokens(file.text, Math.floor(left / (files.length - fitted.size)));
    left -= estimateTokens(text ?? "");
    fitted.set(file, { ...file, text, clipped: text !== file.text });
  }
  return files.map((file) => fitted.get(file) as MemoryFile);
}

async function loadMemory({ sources, backend }: MemoryOptions, state: State, runtime: Runtime) {
  const { read, skip, problems } = await openDocuments(backend, state, runtime);
  const found = new Map<string, MemoryFile>();
  for (const source of sources) {
    const file = await read(source).catch((error) => skip(source, error));
    if (file) found.set(file.path, { ...file, text: file.text?.replace(/^\s*\n/, "").trimEnd() });
  }
  const files = fit([...found.values()], (await contextWindowOf(runtime)) * WINDOW_SHARE);
  for (const { path } of files.filter(({ clipped }) => clipped)) {
    problems.push(`${path} is too long for the model's window, so only its start is in the prompt. Shorten it.`);
  }
  const contents = Object.fromEntries(files.flatMap(({ path, text }) => (text === undefined ? [] : [[path, text]])));
  return { prompt: memoryPrompt(files), contents, problems };
}

/**
 * Puts AGENTS.md files in the system prompt, read afresh at each run. The model may update them with its file tools.
 * The state's `memoryContents` holds the text by path, and writing it has no effect.
 */
export function memoryMiddleware(options: MemoryOptions): Middleware<MemoryState> {
  checkSources("memory", options?.sources, "/AGENTS.md");
  checkOptions("memoryMiddleware", options, ["sources", "backend"]);
  const memoryOf = onceARun((state, runtime) => loadMemory(options, state, runtime));

  const middleware = createMiddleware({
    name: "MemoryMiddleware",
    role: "prompt",
    stateSchema,
    async wrapModelCall(request, handler) {
      const { prompt, contents, problems } = await memoryOf(request.state, request.runtime);
      announce(request.runtime, "MEMORY_PROBLEM", problems, request.state._memoryProblems);
      return takeTurn(request, handler, prompt, { memoryContents: contents, _memoryProblems: problems });
    },
  });
  return combinable(middleware as unknown as Middleware<MemoryState>, options, ({ sources }) =>
    memoryMiddleware({ ...options, sources: union(sources, options.sources) }),
  );
}
