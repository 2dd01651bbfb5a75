export * from "./deadline.ts";
export * from "./messages.ts";
export * from "./sources.ts";
export * from "./state-keys.ts";
export * from "./step-data.ts";
export * from "./tool-names.ts";
