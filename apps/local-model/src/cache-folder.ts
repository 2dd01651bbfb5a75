import envPaths from "env-paths";

/** Where weights and llama.cpp are kept: the user's cache folder, outside any repository. */
export const CACHE_FOLDER: string = envPaths("keelson", { suffix: "" }).cache;
