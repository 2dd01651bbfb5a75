export { mediaMiddleware } from "./media.ts";
export { type FilesystemOptions, filesystemMiddleware } from "./middleware.ts";
export { searchFilesTool } from "./tools/search-files.ts";
