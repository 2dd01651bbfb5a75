export { type ChatModelOptions, chatModel } from "./chat-model.ts";
export { ModelError } from "./errors.ts";
export { type Provider, type ProviderName, providers } from "./providers.ts";
