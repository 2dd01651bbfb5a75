import { FileError } from "@keelson/backends";
import { changed, fileTool, unwrap, withFilePath } from "./file-tool.ts";

export const deleteFile = fileTool({
  name: "delete",
  schema: withFilePath({}),
  async run(_, call) {
    const { backend, path } = call;
    if (!backend.delete) throw new FileError("This workspace cannot delete.");
    if (path === "/") throw new FileError("The root cannot be deleted.");
    return changed(call, unwrap(await backend.delete(path)), `Deleted ${path}.`);
  },
});
