import { z } from "zod/v4";
import { change, fileTool, withFilePath } from "./file-tool.ts";

export const editFile = fileTool({
  name: "edit_file",
  schema: withFilePath({
    old_string: z.string().describe("Text copied from the file, whitespace included"),
    new_string: z.string().describe("What takes its place"),
    replace_all: z.boolean().optional().describe("Needed if old_string occurs more than once"),
  }),
  run({ old_string, new_string, replace_all = false }, call) {
    const edit = () => call.backend.edit(call.path, old_string, new_string, replace_all);
    const report = ({ occurrences: n = 1 }) =>
      `Replaced ${n} ${n === 1 ? "occurrence" : "occurrences"} in ${call.path}.`;
    return change(call, "edit", edit, report);
  },
});
