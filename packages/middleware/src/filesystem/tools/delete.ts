import { FileError } from "@keelson/backends";
import { change, fileTool, withFilePath } from "./file-tool.ts";

export const deleteFile = fileTool({
  name: "delete",
  schema: withFilePath({}),
  async run(_, call) {
    const remove = call.backend.delete?.bind(call.backend, call.path);
    if (!remove) throw new FileError("This workspace cannot delete.");
    if (call.path === "/") throw new FileError("The root cannot be deleted.");
    return change(call, "delete", remove, () => `Deleted ${call.path}.`);
  },
});
