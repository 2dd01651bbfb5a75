// Carries a server's questions to the call that they are about. Nothing waits in memory during the pause: the call
// ends, and after the answer it is made again and finds the answer stored.
import { AsyncLocalStorage, AsyncResource } from "node:async_hooks";
import type { ToolContext } from "@keelson/engine";
import type { Client } from "./adapters.ts";
import { askForm, type Elicitation, type Reply } from "./ask-form.ts";

type Ask = (elicitation: Elicitation) => Promise<Reply>;
type CallArguments = Parameters<Client["callTool"]>;

/** A result with which a server of the current protocol asks for more. */
interface InputRequired {
  resultType?: string;
  inputRequests?: Record<string, { method: string; params: Elicitation }>;
  requestState?: string;
}

const MOST_ROUNDS = 20;

const asking = new AsyncLocalStorage<Ask>();

/** Makes a call whose questions pause this tool call. */
export function askingFor<T>(server: string, context: ToolContext, call: () => T): T {
  return asking.run((elicitation) => askForm(server, elicitation, context), call);
}

/** The questions of one server. */
export class Questions {
  readonly #calls = new Set<{ ask: Ask; stop: AbortController }>();

  /** A server of the older protocol asks during a call, and does not say which. */
  readonly onElicitation = async (elicitation: Elicitation): Promise<Reply> => {
    const [call, other] = this.#calls;
    if (!call || other) throw new Error("The user can be asked only while one call runs. Call this tool again, alone.");
    return call.ask(elicitation).catch((pause) => {
      call.stop.abort(pause);
      // An error, since a server may take "cancel" for an answer and go on without one.
      throw new Error("The user has been asked. The call will be made again with the answer.");
    });
  };

  async callTool(client: Client, ...[params, options]: CallArguments): ReturnType<Client["callTool"]> {
    const call = { ask: AsyncResource.bind(asking.getStore() as Ask), stop: new AbortController() };
    const signal = AbortSignal.any([call.stop.signal, ...(options?.signal ? [options.signal] : [])]);
    this.#calls.add(call);
    try {
      let answers = {};
      for (let round = 0; round < MOST_ROUNDS; round++) {
        const result = await client.callTool({ ...params, ...answers }, { ...options, signal });
        const { resultType, inputRequests = {}, requestState } = result as InputRequired;
        if (resultType !== "input_required") return result;
        const inputResponses: Record<string, Reply> = {};
        for (const [key, { method, params: elicitation }] of Object.entries(inputRequests)) {
          if (method !== "elicitation/create") throw new Error(`It asked for ${method}, which is not supported.`);
          inputResponses[key] = await call.ask(elicitation);
        }
        answers = { inputResponses, requestState };
      }
      throw new Error(`It was still asking after ${MOST_ROUNDS} rounds.`);
    } catch (error) {
      throw call.stop.signal.aborted ? call.stop.signal.reason : error;
    } finally {
      this.#calls.delete(call);
    }
  }
}
