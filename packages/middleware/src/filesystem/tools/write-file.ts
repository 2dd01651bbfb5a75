import { z } from "zod/v4";
import { applyChange } from "../../workspace/index.ts";
import { changed, fileTool, unwrap, withFilePath } from "./file-tool.ts";

export const writeFile = fileTool({
  name: "write_file",
  schema: withFilePath({ content: z.string().describe("The whole text of the file") }),
  idempotent: true,
  async run({ content }, call) {
    const result = await applyChange("write", call, () => call.backend.write(call.path, content));
    return changed(call, unwrap(result), `Wrote ${call.path}.`);
  },
});
