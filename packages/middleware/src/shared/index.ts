export * from "./deadline.ts";
export * from "./messages.ts";
export * from "./report.ts";
export * from "./sources.ts";
export * from "./state-keys.ts";
export * from "./step-data.ts";
export * from "./tool-names.ts";
