export { defaultModels } from "./default-models.ts";
export type { Dialect, Provider } from "./provider.ts";
export { completionsProviders, type ProviderName, packagedProviders } from "./registry.ts";
export { estimateTokens, takeTokens } from "./tokens.ts";
