export { type FetchOptions, fetchTool } from "../packages/integrations/src/fetch/index.ts";
