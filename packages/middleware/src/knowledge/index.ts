export * from "./documents.ts";
export * from "./once-a-run.ts";
