import { z } from "zod/v4";
import { DENIED } from "../../workspace/index.ts";
import { nearMatch } from "../near-match.ts";
import { change, fileTool, textAt, withFilePath } from "./file-tool.ts";

export const editFile = fileTool({
  name: "edit_file",
  schema: withFilePath({
    old_string: z.string().describe("Text copied from the file, whitespace included"),
    new_string: z.string().describe("What takes its place"),
    replace_all: z.boolean().optional().describe("Needed if old_string occurs more than once"),
  }),
  run({ old_string, new_string, replace_all = false }, call) {
    const edit = async () => {
      const result = await call.backend.edit(call.path, old_string, new_string, replace_all);
      if (!result.error || result.error.startsWith(DENIED)) return result;
      const reason = nearMatch((await textAt(call.backend, call.path)) ?? "", old_string);
      return reason ? { error: `${result.error} ${reason}` } : result;
    };
    const report = ({ occurrences: n = 1 }) =>
      `Replaced ${n} ${n === 1 ? "occurrence" : "occurrences"} in ${call.path}.`;
    return change(call, "edit", edit, report);
  },
});
