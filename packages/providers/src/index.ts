export { defaultModels } from "./default-models.ts";
export { type ClassOptions, type LangChainClass, langchainClasses } from "./langchain-classes.ts";
export type { AskServer, Dialect, Provider } from "./provider.ts";
export { completionsProviders, type ProviderName } from "./registry.ts";
export { needsResponsesApi, RESPONSES_WINDOW } from "./responses-api.ts";
export { type AbnormalStop, stopOf, stopWordIn } from "./stop-reasons.ts";
export { estimateTokens, takeTokens } from "./tokens.ts";
export { isOverflow, refusesForcing, refusesThinking, saysOverflow, statusOf } from "./errors.ts";
export * from "./rules/index.ts";
