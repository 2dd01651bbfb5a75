import type { AgentEvent } from "keelson";
import type { Ending } from "../records/run.ts";
import type { Service } from "../service.ts";
import { heldMessages } from "./unsent.ts";

/** The text of the root agent's latest reply, which the thread holds only once that reply is whole. */
export class PartialReply {
  #text = "";
  #isWhole = false;

  note(event: AgentEvent): void {
    if (event.agent.length > 0) return;
    if (event.type === "retry" || event.type === "tool_start" || (event.type === "text" && this.#isWhole))
      [this.#text, this.#isWhole] = ["", false];
    if (event.type === "text") this.#text += event.text;
    if (event.type === "usage") this.#isWhole = true;
  }

  /** What was streamed and never stored, if anything. */
  async unstored(service: Service, threadId: string): Promise<Ending["partial"]> {
    if (!this.#text.trim() || !(await service.checkpointer.threads.get(threadId))) return undefined;
    const messages = await heldMessages(service, threadId);
    const latest = messages.findLast(({ type }) => type !== "tool");
    return this.#isWhole && latest?.type === "ai" ? undefined : { text: this.#text, after: messages.at(-1)?.id };
  }
}
