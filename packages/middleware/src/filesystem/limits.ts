import { callsOf, lastTurn, type Runtime, type State } from "@keelson/engine";
import { contextWindowOf, provenWindowOf } from "../window/index.ts";

const RESULT_TOKENS = 20_000;
const MESSAGE_TOKENS = 50_000;
const LEAST_TOKENS = 500;

/** What one result may take: a quarter of the window, and half of it for all the results of a turn together. */
export async function resultLimit(state: State, runtime: Runtime): Promise<number> {
  const calls = callsOf(lastTurn(state.messages).reply).length;
  const share = (await provenWindowOf(state, runtime)) / Math.max(4, 2 * calls);
  return Math.floor(Math.max(LEAST_TOKENS, Math.min(RESULT_TOKENS, share)));
}

export async function messageLimit(runtime: Runtime): Promise<number> {
  return Math.min(MESSAGE_TOKENS, (await contextWindowOf(runtime)) / 2);
}
