import { FileError } from "@keelson/backends";
import { applyChange } from "../../workspace/index.ts";
import { changed, fileTool, unwrap, withFilePath } from "./file-tool.ts";

export const deleteFile = fileTool({
  name: "delete",
  schema: withFilePath({}),
  async run(_, call) {
    const { backend, path } = call;
    const remove = backend.delete?.bind(backend);
    if (!remove) throw new FileError("This workspace cannot delete.");
    if (path === "/") throw new FileError("The root cannot be deleted.");
    return changed(call, unwrap(await applyChange("delete", call, () => remove(path))), `Deleted ${path}.`);
  },
});
