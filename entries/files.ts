export {
  type Backend,
  type BackendScope,
  CompositeBackend,
  type FileData,
  type FileInfo,
  FilesystemBackend,
  type FilesystemBackendOptions,
  type GrepMatch,
  LocalShellBackend,
  type LocalShellBackendOptions,
  StateBackend,
  StoreBackend,
  type StoreBackendOptions,
} from "../packages/backends/src/index.ts";
export {
  type FilesystemOptions,
  type FilesystemPermission,
  filesystemMiddleware,
  openWorkspace,
} from "../packages/middleware/src/filesystem/index.ts";
