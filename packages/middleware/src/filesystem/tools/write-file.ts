import { z } from "zod/v4";
import { changed, fileTool, unwrap, withFilePath } from "./file-tool.ts";

export const writeFile = fileTool({
  name: "write_file",
  schema: withFilePath({ content: z.string() }),
  idempotent: true,
  async run({ content }, call) {
    return changed(call, unwrap(await call.backend.write(call.path, content)), `Wrote ${call.path}.`);
  },
});
