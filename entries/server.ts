export * from "../apps/server/src/index.ts";
