/**
 * A tool that reads web pages.
 * @module
 */
export { type FetchOptions, fetchTool } from "../packages/integrations/src/fetch/index.ts";
