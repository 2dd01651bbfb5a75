export { mediaMiddleware } from "./media.ts";
export { type FilesystemOptions, filesystemMiddleware } from "./middleware.ts";
