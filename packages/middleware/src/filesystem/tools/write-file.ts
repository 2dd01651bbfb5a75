import { z } from "zod/v4";
import { backendOf } from "../../workspace/index.ts";
import { inFormOf } from "../line-ends.ts";
import { change, fileTool, textAt, withFilePath } from "./file-tool.ts";

export const writeFile = fileTool({
  name: "write_file",
  schema: withFilePath({ content: z.string().describe("The whole text of the file") }),
  idempotent: true,
  async run({ content }, call) {
    // A file that may be written and not read keeps its form too.
    const old = await textAt(await backendOf(call.context.state, call.context.runtime), call.path);
    const text = inFormOf(old ?? "", content);
    const kept = text.includes("\r\n") && !content.includes("\r\n");
    const note = kept ? " It keeps its CRLF line ends. To change them, delete the file first." : "";
    const write = () => call.backend.write(call.path, text);
    return change(call, "write", write, () => `Wrote ${call.path}.${note}`);
  },
});
