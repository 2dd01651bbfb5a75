export type { Provider, ProviderName } from "@keelson/providers";
export { chatModel, loadChatModel } from "./chat-model.ts";
export { ModelError } from "./errors.ts";
export type { ChatModelOptions } from "./options.ts";
export { langchainProviders, providers } from "./providers.ts";
