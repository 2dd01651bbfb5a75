import { z } from "zod/v4";
import { applyChange } from "../../workspace/index.ts";
import { changed, fileTool, unwrap, withFilePath } from "./file-tool.ts";

export const editFile = fileTool({
  name: "edit_file",
  schema: withFilePath({
    old_string: z.string().describe("Text copied from the file, whitespace included"),
    new_string: z.string().describe("What takes its place"),
    replace_all: z.boolean().optional().describe("Needed if old_string occurs more than once"),
  }),
  async run({ old_string, new_string, replace_all = false }, call) {
    const result = unwrap(
      await applyChange("edit", call, () => call.backend.edit(call.path, old_string, new_string, replace_all)),
    );
    const { occurrences = 1 } = result;
    return changed(
      call,
      result,
      `Replaced ${occurrences} ${occurrences === 1 ? "occurrence" : "occurrences"} in ${call.path}.`,
    );
  },
});
