import { z } from "zod/v4";

export const summaryEvents = {
  compaction: z.object({
    messages: z.number(),
    tokensBefore: z.number(),
    tokensAfter: z.number(),
    historyPath: z.string().optional(),
  }),
};
