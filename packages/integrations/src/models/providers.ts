import { completionsProviders, langchainClasses, type Provider, type ProviderName } from "@keelson/providers";

/** The providers that `chatModel` talks to itself, with no other package. */
export const providers = Object.fromEntries(
  Object.entries(completionsProviders).map(([name, { access }]) => [name, access]),
) as Readonly<Record<ProviderName, Provider>>;

/** The providers that `chatModel` reaches through a LangChain package, and whose key and address it reads. */
export const langchainProviders: Readonly<Record<string, Provider>> = Object.fromEntries(
  Object.entries(langchainClasses).flatMap(([name, { access }]) => (access ? [[name, access]] : [])),
);
