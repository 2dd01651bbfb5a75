import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import * as deepagents from "deepagents";
import * as keelson from "keelson";
import type { Eval, EvalOutcome } from "keelson/evals";
import { checkerOf } from "../../../../packages/middleware/src/citations/check.ts";
import { findClaims } from "../../../../packages/middleware/src/citations/parse.ts";
import { toSource } from "../../../../packages/middleware/src/citations/state.ts";
import type { ModelOf } from "./harness.ts";
import { isRight, oneLine, type Question } from "./musique.ts";

const FORM = "Give the answer alone on the first line.";
const RESEARCH = `Answer from the files in /. ${FORM} Below it, cite your evidence as "exact quote" [title](/path).`;

/** Every trial reads the same folder, so none may write to it. */
function readOnly<Library extends typeof keelson | typeof deepagents>(library: Library, rootDir: string): object {
  const { CompositeBackend, FilesystemBackend, StateBackend } = library as typeof keelson;
  const ownFiles = { "/large_tool_results/": new StateBackend(), "/conversation_history/": new StateBackend() };
  return {
    backend: new CompositeBackend(new FilesystemBackend({ rootDir, virtualMode: true }), ownFiles),
    permissions: [{ operations: ["write"], paths: ["/*"], mode: "deny" }],
  };
}

/** Keelson's own check, for the subjects that have none. */
async function citationsIn(answer: string, read: [string, string][]): Promise<NonNullable<EvalOutcome["citations"]>> {
  const check = checkerOf(read.map(([source, text]) => toSource({ source, text })));
  return (await findClaims(answer)).map((claim) => check(claim, ["/"]));
}

/** `paragraphs` are the texts of the files in `folder`, by path. */
export function researchEval(
  questions: readonly Question[],
  { folder, paragraphs }: { folder: string; paragraphs: Map<string, string> },
  modelOf: ModelOf,
): Pick<Eval, "agents" | "cases" | "measure"> {
  return {
    agents: {
      "No tools": new StateGraph(MessagesAnnotation)
        .addNode("model", async ({ messages }) => ({
          messages: [await modelOf().invoke([["system", FORM], ...messages])],
        }))
        .addEdge(START, "model")
        .compile(),
      deepagents: () =>
        deepagents.createDeepAgent({
          model: modelOf(),
          systemPrompt: RESEARCH,
          ...readOnly(deepagents, folder),
        } as never),
      Keelson: () =>
        keelson.createDeepAgent({
          model: modelOf(),
          systemPrompt: RESEARCH,
          ...readOnly(keelson, folder),
          tools: [keelson.searchFilesTool()],
          middleware: [keelson.citationMiddleware()],
        }),
    },
    cases: questions.map(({ id, text, answers }) => ({
      id,
      input: text,
      expect: { custom: { [`answers ${answers[0]}`]: ({ answer }) => isRight(answer, answers) } },
    })),
    async measure({ answer, calls, citations }, { id }) {
      const { supporting } = questions.find((each) => each.id === id) as Question;
      const seen = oneLine(calls.map(({ result = "" }) => result).join("\n"));
      const read = [...paragraphs].filter(([, text]) => seen.includes(text));
      const measures: Record<string, number> = {
        supporting: supporting.length,
        supportingRead: supporting.filter((text) => seen.includes(text)).length,
        toolCalls: calls.length,
      };
      for (const { status } of citations ?? (await citationsIn(answer, read)))
        measures[status] = (measures[status] ?? 0) + 1;
      return measures;
    },
  };
}
