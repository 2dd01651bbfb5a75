export { streamFile } from "@keelson/backends";
export { conflictOf, digestsOf, type Merge, mergeFiles, reduceFiles, subagentChanges } from "./conflicts.ts";
export { asFileText, digest, fileNameFor } from "./file-name.ts";
export { DENIED, guarded } from "./guarded.ts";
export { applyChange, noteRead, watchingFiles } from "./overwrites.ts";
export { checkShell, type FilesystemPermission, Guard, PERMISSIONS } from "./permissions.ts";
export { changedPath, type FilePreview, hasChanged, previewChange } from "./preview.ts";
export { type FilesField, type FilesState, filesField, filesSchema } from "./state.ts";
export * from "./workspace.ts";
