/**
 * Chat models by name.
 * @module
 */
export {
  type ChatModelOptions,
  chatModel,
  langchainProviders,
  ModelError,
  type Provider,
  type ProviderName,
  providers,
} from "../packages/integrations/src/models/index.ts";
