import { z } from "zod/v4";
import { withAnyPdfCase } from "../documents.ts";
import { fileTool, folderPath, listing, unwrap } from "./file-tool.ts";

export const glob = fileTool({
  name: "glob",
  schema: z.object({ pattern: z.string().describe("Such as **/*.md or src/*.{js,ts}"), path: folderPath }),
  readOnly: true,
  async run({ pattern }, call) {
    const { files = [], truncated } = unwrap(await call.backend.glob(withAnyPdfCase(pattern), call.path));
    const paths = files.map(({ path }) => path);
    const hint = pattern.includes("/") ? "" : " Start the pattern with **/ to look in subfolders too.";
    return listing(paths, call.room, truncated, "Narrow the pattern or the path.") || `No files match.${hint}`;
  },
});
