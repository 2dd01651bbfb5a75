import { type Citation, type Source, threadToMarkdown } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, type Call, route } from "../http/router.ts";
import { agentFor } from "../threads.ts";
import { downloadHeaders, openFiles } from "./files.ts";
import { threadOf } from "./threads.ts";

interface Research {
  sources?: Source[];
  citationsByAnswer?: Record<string, Citation[]>;
}

async function researchOf(call: Call): Promise<Research> {
  const thread = await threadOf(call);
  const { values } = await agentFor(call.service, thread).getState({ configurable: { thread_id: thread.id } });
  return values as Research;
}

export const sourceRoutes: AnyRoute[] = [
  route({
    on: "GET /threads/:thread_id/sources",
    summary: "List the texts that the agent has read: all, those of one URL or path, or the one with an id",
    query: z.object({ source: z.string().optional(), id: z.string().optional() }),
    returns: z.array(
      z.looseObject({ id: z.string(), source: z.string(), title: z.string(), readAt: z.string(), text: z.string() }),
    ),
    async handle(call) {
      const { source, id } = call.query;
      const { sources = [] } = await researchOf(call);
      return sources.filter((each) => each.source === (source ?? each.source) && each.id === (id ?? each.id));
    },
  }),
  route({
    on: "GET /threads/:thread_id/report",
    summary: "Download a thread's questions, answers and sources as one Markdown report",
    returns: "application/octet-stream",
    async handle(call) {
      const [state, workspace] = [await researchOf(call), await openFiles(call)];
      const report = await threadToMarkdown(state, async (path) => (await workspace.readRaw(path)).data?.content);
      return call.http.body(report, 200, downloadHeaders("report.md"));
    },
  }),
];
