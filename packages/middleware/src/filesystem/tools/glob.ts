import { z } from "zod/v4";
import { fileTool } from "./file-tool.ts";
import { listing, visible } from "./listing.ts";

export const glob = fileTool({
  name: "glob",
  schema: z.object({ pattern: z.string(), path: z.string().optional() }),
  readOnly: true,
  async run({ pattern }, call) {
    const result = await call.backend.glob(pattern, call.path);
    const paths = (await visible(call, result, result.files)).map(({ path }) => path);
    const hint = pattern.includes("/") ? "" : " Start the pattern with **/ to look in subfolders too.";
    return listing(paths, call.room, result.truncated, "Narrow the pattern or the path.") || `No files match.${hint}`;
  },
});
