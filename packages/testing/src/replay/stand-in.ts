import { type AgentSpec, KeelsonError, type ModelSource, modelName } from "@keelson/engine";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { ModelProfile } from "@langchain/core/language_models/profile";
import type { PlayedEpisode, Turn } from "./recording.ts";

type Described = Pick<Turn, "model" | "modelInfo">;

const UNKNOWN: Described = { model: "replay", modelInfo: { type: "replay", options: {}, profile: {} } };

/** Looks to the middleware like the model that was recorded, with its name and window. It needs no key and no server. */
class StandIn extends BaseChatModel {
  readonly model: string;
  readonly #info: Described["modelInfo"] | undefined;

  constructor({ model, modelInfo }: Described) {
    super({});
    Object.assign(this, modelInfo.options);
    this.model = model;
    this.#info = modelInfo;
  }

  /** LangChain's constructor calls this before the fields of this class exist. */
  _llmType(): string {
    return #info in this ? (this.#info?.type ?? "") : "";
  }

  override get profile(): ModelProfile {
    return #info in this ? { ...this.#info?.profile } : {};
  }

  _generate(): never {
    const text = "A middleware called the model itself, which a replay cannot answer. Use runtime.invokeModel.";
    throw new KeelsonError("NOT_REPLAYABLE", text);
  }
}

/** The fields of a spec that put stand-ins in place of an agent's model, and of each that is named by a string. */
export function standIns(own: ModelSource, episodes: readonly PlayedEpisode[]): Pick<AgentSpec, "model" | "loadModel"> {
  const turns = episodes.flatMap(({ requests }) => requests);
  const usual = turns.findLast(({ agent, internal }) => agent.length === 0 && !internal) ?? UNKNOWN;
  const standIn = (source: ModelSource): BaseChatModel => {
    const name = typeof source === "string" ? source.slice(source.indexOf(":") + 1) : modelName(source);
    return new StandIn(turns.find(({ model }) => model === name) ?? usual);
  };
  return { model: standIn(own), loadModel: async (name) => standIn(name) };
}
