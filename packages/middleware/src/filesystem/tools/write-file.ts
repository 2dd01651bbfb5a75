import { z } from "zod/v4";
import { change, fileTool, withFilePath } from "./file-tool.ts";

export const writeFile = fileTool({
  name: "write_file",
  schema: withFilePath({ content: z.string().describe("The whole text of the file") }),
  idempotent: true,
  run({ content }, call) {
    const write = () => call.backend.write(call.path, content);
    return change(call, "write", write, () => `Wrote ${call.path}.`);
  },
});
