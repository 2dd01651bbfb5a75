export { type TavilyOptions, tavilyTools } from "./tavily-tools.ts";
