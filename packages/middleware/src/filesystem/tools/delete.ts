import { FileError } from "@keelson/backends";
import { changed, Denied, fileTool, unwrap, withFilePath } from "./file-tool.ts";

export const deleteFile = fileTool({
  name: "delete",
  schema: withFilePath({}),
  async run(_, call) {
    const { backend, guard, path } = call;
    if (!backend.delete) throw new FileError("This workspace cannot delete.");
    if (path === "/") throw new FileError("The root cannot be deleted.");
    if (!(await guard.allowsDeleting(path))) throw new Denied("write", path);
    return changed(call, unwrap(await backend.delete(path)), `Deleted ${path}.`);
  },
});
