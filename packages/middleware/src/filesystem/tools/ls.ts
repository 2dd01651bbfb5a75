import { asFolder } from "@keelson/backends";
import { z } from "zod/v4";
import { fileTool, folderPath, listing, unwrap } from "./file-tool.ts";

export const ls = fileTool({
  name: "ls",
  schema: z.object({ path: folderPath }),
  readOnly: true,
  async run(_, call) {
    const { files = [] } = unwrap(await call.backend.ls(call.path));
    const lines = files.map(({ path, is_dir, size }) => {
      if (is_dir) return asFolder(path);
      return size === undefined ? path : `${path} (${size} bytes)`;
    });
    return listing(lines, call.room, false, "Use glob to pick some.") || `${call.path} is empty.`;
  },
});
