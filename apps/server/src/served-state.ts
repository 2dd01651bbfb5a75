import type { Message } from "@langchain/langgraph-sdk";

/**
 * An agent's state as a client gets it, for `new Client<ServedState<typeof agent>>()`. Messages are plain JSON there,
 * and every key is optional, since a thread has none before its first run.
 */
export type ServedState<Of extends { invoke(input: null): Promise<object> }> = Partial<
  Omit<Awaited<ReturnType<Of["invoke"]>>, "messages"> & { messages: Message[] }
>;
