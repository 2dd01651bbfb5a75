import { completionsProviders, type Provider, type ProviderName } from "@keelson/providers";

export type { Provider, ProviderName };

/** The providers that `chatModel` talks to itself, with no other package. */
export const providers = Object.fromEntries(
  Object.entries(completionsProviders).map(([name, { access }]) => [name, access]),
) as Readonly<Record<ProviderName, Provider>>;
