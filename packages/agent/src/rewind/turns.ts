import { acceptedInput, isFromUser, KeelsonError } from "@keelson/engine";
import { BaseMessage } from "@langchain/core/messages";
import type { BaseCheckpointSaver, CheckpointTuple } from "@langchain/langgraph";

/** Where a message of the user's entered its thread. */
export interface Turn {
  message: BaseMessage;
  /** The checkpoint that accepted the message, and all after it, oldest first. */
  checkpointIds: [string, ...string[]];
}

function sentIn({ checkpoint }: CheckpointTuple): BaseMessage[] {
  const messages = [acceptedInput(checkpoint)?.messages].flat().filter(BaseMessage.isInstance);
  // Steering that waited is put in front of an input's own messages.
  return messages.filter((message) => isFromUser(message) && !message.additional_kwargs.lc_source);
}

/** Walks back from the latest checkpoint to the input that holds a message, or to the `back`th latest input. */
export async function findTurn(
  saver: BaseCheckpointSaver,
  threadId: string,
  transcript: readonly BaseMessage[],
  { messageId, back = 1 }: { messageId?: string | undefined; back?: number | undefined },
): Promise<Turn> {
  const later: string[] = [];
  const held = new Set(transcript.map(({ id }) => id));
  let inputs = 0;
  let tuple = await saver.getTuple({ configurable: { thread_id: threadId } });
  for (; tuple; tuple = tuple.parentConfig && (await saver.getTuple(tuple.parentConfig))) {
    // An input that was undone leaves its checkpoint behind. The latest may not have reached the transcript yet.
    const sent = sentIn(tuple).filter(({ id }) => held.has(id) || later.length === 0);
    if (sent.length > 0) inputs++;
    const message = messageId ? sent.find(({ id }) => id === messageId) : inputs === back && sent.at(-1);
    if (message) return { message, checkpointIds: [tuple.checkpoint.id, ...later.reverse()] };
    later.push(tuple.checkpoint.id);
  }
  const problem = messageId
    ? `No run of this thread began with message "${messageId}", or its history was pruned.`
    : `This thread has ${inputs || "no"} ${inputs === 1 ? "message" : "messages"} that can be undone.`;
  throw new KeelsonError("MESSAGE_NOT_FOUND", problem);
}
