import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { CACHE_FOLDER } from "./cache-folder.ts";
import { convert, SOURCE_FILES } from "./convert.ts";
import { download, type RemoteFile } from "./download.ts";
import { listFiles, RefusedError } from "./hub.ts";

/** Calls tools well for its size, and fits a laptop: 2.7 GB. */
export const DEFAULT_MODEL = "unsloth/Qwen3.5-4B-GGUF";
/** 270 MB. Too small to do a task, but enough to test the wire. */
export const TINY_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";

export interface Weights {
  name: string;
  path: string;
}

/** The quantizations to take where none is named, the best trade of size for quality first. */
const USUAL = ["Q4_K_M", "Q8_0", ""];
const HOW_TO_NAME = "Set KEELSON_LOCAL_MODEL to a .gguf file, or to a Hugging Face repository as owner/name[:Q4_K_M].";

function pickGguf(files: Map<string, RemoteFile>, quantization: string | undefined): RemoteFile | undefined {
  // An mmproj file is a model's image encoder, and a numbered file is one part of a model.
  const whole = [...files].filter(([name]) => !/mmproj|-of-\d+\.gguf$/i.test(name));
  const endings = (quantization ? [quantization] : USUAL).map((each) => `${each}.gguf`.toLowerCase());
  return endings.flatMap((ending) => whole.filter(([name]) => name.toLowerCase().endsWith(ending)))[0]?.[1];
}

async function fetchAndConvert(files: Map<string, RemoteFile>, path: string): Promise<void> {
  const folder = `${path}.source`;
  for (const name of SOURCE_FILES) await download(files.get(name) as RemoteFile, join(folder, name));
  await convert(folder, `${path}.part`);
  await rename(`${path}.part`, path);
  await rm(folder, { recursive: true });
}

async function fetchByName(name: string, cache: string): Promise<Weights> {
  const [, repository, quantization] = name.match(/^(\w[\w.-]*\/\w[\w.-]*)(?::(\w+))?$/) ?? [];
  if (!repository) throw new Error(`"${name}" is neither a file nor a model's name. ${HOW_TO_NAME}`);
  const path = join(cache, "models", `${name.toLowerCase().replace(/[/:]/g, "--")}.gguf`);
  if (!existsSync(path)) {
    const files = await listFiles(repository);
    const gguf = pickGguf(files, quantization);
    if (gguf) await download(gguf, path);
    else if (name.toLowerCase() === TINY_MODEL.toLowerCase()) await fetchAndConvert(files, path);
    else throw new Error(`${repository} has no whole ${quantization ?? "GGUF"} file. ${HOW_TO_NAME}`);
  }
  return { name: basename(repository).replace(/-GGUF$/i, ""), path };
}

/** The weights of the chosen model, fetched if they are not yet in the cache. */
export async function getWeights(choice: string | undefined, cache: string = CACHE_FOLDER): Promise<Weights> {
  const chosen = choice?.trim();
  if (chosen && /\.gguf$/i.test(chosen)) {
    if (!existsSync(chosen)) throw new Error(`There is no file ${resolve(chosen)}. ${HOW_TO_NAME}`);
    return { name: basename(chosen).slice(0, -".gguf".length), path: resolve(chosen) };
  }
  try {
    return await fetchByName(chosen || DEFAULT_MODEL, cache);
  } catch (error) {
    if (chosen || !(error instanceof RefusedError)) throw error;
    console.error(`${error.message}\nTaking ${TINY_MODEL} instead. It is too small to do a task: expect nonsense.`);
    return fetchByName(TINY_MODEL, cache);
  }
}
