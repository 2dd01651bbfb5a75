import { modelName, type Runtime, type State } from "@keelson/engine";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";

/** Low on purpose: a guess that is too high fails requests, and one too low only summarizes early. */
const ASSUMED_WINDOW = 32_000;

/** A window that an overflow showed to be smaller than the one declared. It is stored with the thread's summary. */
export interface LearnedWindow {
  model: string;
  declared: number;
  window: number;
}

const noticed = new Set<string>();

/** A model whose window only its server knows has `learnWindow`, which fills in its profile. */
async function declaredWindow(model: BaseChatModel): Promise<number | undefined> {
  const inner = model as { bound?: BaseChatModel; learnWindow?(): Promise<void> };
  if (inner.bound) return declaredWindow(inner.bound);
  await inner.learnWindow?.();
  return model.profile?.maxInputTokens;
}

/** The window of the agent's model, or of `other`, in tokens. */
export async function contextWindowOf(runtime: Runtime, other?: BaseChatModel): Promise<number> {
  const own = await runtime.agent.model();
  const model = other ?? own;
  const { contextWindow } = runtime.agent.spec;
  const window =
    model === own ? (contextWindow ?? (await declaredWindow(own))) : ((await declaredWindow(model)) ?? contextWindow);
  if (window) return window;
  const name = modelName(model);
  if (!noticed.has(name)) {
    noticed.add(name);
    const message = `The context window of ${name} is not known, so 32,000 tokens is assumed. Set contextWindow in the agent's options.`;
    runtime.emit({ type: "notice", code: "WINDOW_ASSUMED", message });
  }
  return ASSUMED_WINDOW;
}

/** The window, or the smaller one that the thread has met. Another model, or another declared size, starts afresh. */
export async function provenWindowOf(state: State, runtime: Runtime, other?: BaseChatModel): Promise<number> {
  const declared = await contextWindowOf(runtime, other);
  const learned = (state._summary as { learned?: LearnedWindow } | null | undefined)?.learned;
  const holds = learned?.declared === declared && learned.model === modelName(other ?? (await runtime.agent.model()));
  return holds ? learned.window : declared;
}
