import { LONGEST_TIMER } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import type { ClassOptions, LangChainClass } from "@keelson/providers";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { hideSecrets, readBaseURL, readKey } from "../credentials.ts";
import { missingKey } from "./endpoint.ts";
import { NAME_ANOTHER } from "./errors.ts";
import { loadPackage } from "./langchain-package.ts";
import { type ChatModelOptions, givenProfile } from "./options.ts";

type ModelClass = new (fields: object) => BaseChatModel;

/** Keeps keys out of a class's errors, and says what to do about a model that does not exist. */
class ErrorAdvice extends BaseCallbackHandler {
  readonly name = "keelson_error_advice";
  override awaitHandlers = true;
  readonly #secrets: (string | undefined)[];

  constructor(secrets: (string | undefined)[]) {
    super();
    this.#secrets = secrets;
  }

  override handleLLMError(error: Error & { status?: number }): void {
    const unknown = error.status === 404 || /model identifier is invalid/i.test(error.message);
    const message = hideSecrets(error.message, this.#secrets) + (unknown ? `\n${NAME_ANOTHER}` : "");
    if (message !== error.message)
      Object.assign(error, { message, stack: hideSecrets(`${error.stack}`, this.#secrets) });
  }
}

function accessOf(provider: string, kind: LangChainClass, options: ClassOptions): ClassOptions {
  if (!kind.access) return {};
  const { keyVariable, keyRequired, baseURLVariable } = kind.access;
  const url = readBaseURL(options.baseURL, [baseURLVariable]);
  // A key that was set for some other purpose goes to no address but the provider's own.
  const variables = [keyVariable, ...(url ? [] : (kind.otherKeyVariables ?? []))];
  const apiKey = variables.map((variable) => readKey(options.apiKey, variable)).find(Boolean);
  if (!apiKey && keyRequired && !url) throw missingKey(provider, keyVariable);
  // A gateway may hold the key itself, but the classes insist on one.
  return { baseURL: url?.href.replace(/\/+$/, ""), apiKey: apiKey ?? (keyRequired ? "none" : undefined) };
}

/** An instance of LangChain's own class for a provider, with the options of `chatModel` in that class's spelling. */
export function langchainModel(
  provider: string,
  kind: LangChainClass,
  model: string,
  options: ChatModelOptions,
): BaseChatModel {
  const { packageName, className } = kind;
  const { contextWindow: _, profile: __, ...rest } = options;
  const given = Object.entries(rest).filter(([, value]) => value !== undefined);
  const refused = given.map(([name]) => name).filter((name) => !kind.takes.includes(name as keyof ClassOptions));
  if (refused.length > 0) {
    const advice = `Remove it, or build a ${className} from ${packageName} and pass that as the model.`;
    throw new KeelsonError("INVALID_OPTION", `chatModel cannot pass ${refused.join(", ")} to ${provider}. ${advice}`);
  }
  const Model = loadPackage(packageName, provider)[className] as ModelClass;
  const passed: ClassOptions = { ...Object.fromEntries(given), ...accessOf(provider, kind, rest) };
  if (passed.timeout) passed.timeout = Math.min(passed.timeout, LONGEST_TIMER);
  const callbacks = [new ErrorAdvice([passed.apiKey, ...Object.values(passed.headers ?? {})])];
  const instance = new Model({ model, callbacks, ...kind.fields(model, passed) });
  const profile = { maxInputTokens: kind.window?.(model), ...instance.profile, ...givenProfile(options) };
  return Object.defineProperty(instance, "profile", { value: profile });
}
