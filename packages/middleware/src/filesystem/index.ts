export type { FileData, FileInput, Files } from "@keelson/backends";
export { lostChanges, subagentChanges } from "./conflicts.ts";
export { mediaMiddleware } from "./media.ts";
export { type FilesystemOptions, filesystemMiddleware } from "./middleware.ts";
export { asFileText } from "./offload.ts";
export { watchingFiles } from "./overwrites.ts";
export type { FilesystemPermission } from "./permissions.ts";
export type { FilesState } from "./state.ts";
export { openWorkspace, surveyWorkspace, type WorkspaceOptions, workspaceMiddleware } from "./workspace.ts";
