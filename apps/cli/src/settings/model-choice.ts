import { chatModel, type Provider, providers } from "keelson/models";
import { messageOf, UsageError } from "../exit.ts";
import { type Layers, PROVIDERS, type Setting } from "./layers.ts";

export const OFFLINE = "offline";
/** The origin of a model that nobody chose. */
export const NO_KEY = "no provider key is set";

export interface ModelChoice {
  /** `provider:model`, or `offline`. */
  spec: string;
  /** Why this model. */
  origin: string;
  provider?: Provider;
  /** A LangChain package talks to the provider, and may sign in by ways of its own. */
  viaLangChain?: boolean;
  key?: Setting;
  baseURL?: Setting;
}

function nameModel(layers: Layers): Setting {
  const [named, baseURL] = [layers.setting("model"), layers.setting("baseURL")];
  if (named) {
    const value = named.value.trim();
    if (value.toLowerCase() === OFFLINE) return { ...named, value: OFFLINE };
    return { ...named, value: baseURL && !value.includes(":") ? `compatible:${value}` : value };
  }
  for (const [name, { keyVariable, defaultModel }] of Object.entries(PROVIDERS)) {
    const key = layers.variable(keyVariable);
    if (key && defaultModel) return { value: `${name}:${defaultModel}`, origin: `the default for ${key.origin}` };
  }
  if (baseURL) throw new UsageError(`${baseURL.origin} needs a model too. Add --model compatible:NAME.`);
  return { value: OFFLINE, origin: NO_KEY };
}

/** The model that was named, else the default of the first provider that has a key, else the offline model. */
export function chooseModel(layers: Layers): ModelChoice {
  const { value: spec, origin } = nameModel(layers);
  if (spec === OFFLINE) return { spec, origin };
  const name = (spec.split(":")[0] ?? "").trim().toLowerCase().replaceAll("_", "-");
  const provider = Object.entries(PROVIDERS).find(([each]) => each === name)?.[1];
  const usual = (name === "openai" && layers.variable("OPENAI_API_BASE")) || layers.variable(provider?.baseURLVariable);
  return {
    spec,
    origin,
    provider,
    viaLangChain: !Object.hasOwn(providers, name),
    key: layers.variable(provider?.keyVariable),
    baseURL: layers.setting("baseURL") ?? usual,
  };
}

/** Builds a provider's model. A mistake is reported by the flag, variable or file that holds it. */
export function connect(
  { spec, origin, provider, viaLangChain, key, baseURL }: ModelChoice,
  options: Parameters<typeof chatModel>[1],
): ReturnType<typeof chatModel> {
  if (key && /[^!-~]/.test(key.value.trim())) {
    throw new UsageError(`${key.origin} holds a space or a character that no key has. Copy the key again.`);
  }
  if (baseURL && !/^https?:\/\/[^/@\s]+(\/|$)/i.test(baseURL.value.trim())) {
    throw new UsageError(`${baseURL.origin} must be a URL such as http://localhost:8000/v1, with no password in it.`);
  }
  if (provider && !viaLangChain && !baseURL && !provider.baseURL) {
    throw new UsageError(`${spec} needs a base URL. Add --base-url http://HOST:PORT/v1, or set KEELSON_BASE_URL.`);
  }
  if (provider?.keyRequired && !key && !baseURL) {
    throw new UsageError(`${spec} needs a key. Set ${provider.keyVariable} in the environment or in .env.`);
  }
  // The model's own errors name the variable that it read the key from.
  if (key && provider?.keyVariable) process.env[provider.keyVariable] = key.value;
  try {
    return chatModel(spec, { ...options, baseURL: baseURL?.value.trim() });
  } catch (cause) {
    throw new UsageError(`${origin}: ${messageOf(cause)}`, { cause });
  }
}
