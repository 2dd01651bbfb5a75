export { type FetchOptions, fetchTool } from "./fetch-tool.ts";
