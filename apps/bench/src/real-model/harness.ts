// What the two benchmarks on a real model share: their flags, the model, and a run that can be stopped and resumed.
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { parseArgs } from "node:util";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type Eval, type EvalReport, runEval } from "keelson/evals";
import { chatModel } from "keelson/models";
import { startLocalModel } from "../../../local-model/src/server.ts";

export const FLAGS = {
  "base-url": { type: "string" },
  limit: { type: "string" },
  "max-tokens": { type: "string", default: "1024" },
  "max-calls": { type: "string", default: "20" },
  only: { type: "string", multiple: true },
  out: { type: "string" },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"];
export type ModelOf = (window?: number) => BaseChatModel;
export type Totals = EvalReport["agents"][number];

const WINDOW = 7_168;
const SEED = 1;
const AN_HOUR = 3_600_000;

function whole(flags: Flags, name: "limit" | "max-tokens" | "max-calls"): number {
  if (/^[1-9]\d*$/.test(flags[name] ?? "")) return Number(flags[name]);
  throw new Error(`--${name} must be a whole number above 0, not "${flags[name]}".`);
}

export function limited<T>(items: T[], flags: Flags): T[] {
  return flags.limit === undefined ? items : items.slice(0, whole(flags, "limit"));
}

async function servedName(baseURL: string): Promise<string> {
  const response = await fetch(`${baseURL.replace(/\/$/, "")}/models`).catch(() => undefined);
  const name = response?.ok && (await response.json()).data?.[0]?.id;
  if (!name) throw new Error(`No model is served at ${baseURL}. The address often ends in /v1.`);
  return name;
}

/** Runs an eval on the model. The same command goes on where it stopped, and other settings get another folder. */
export async function runOnModel(
  flags: Flags,
  define: (modelOf: ModelOf) => Pick<Eval, "name" | "agents" | "cases" | "measure">,
): Promise<EvalReport> {
  const [maxTokens, maxModelCalls] = [whole(flags, "max-tokens"), whole(flags, "max-calls")];
  // The server's window has room for a reply beside the largest request.
  const settings = { LLAMA_ARG_CTX_SIZE: String(WINDOW + maxTokens) };
  await using server = flags["base-url"] ? undefined : await startLocalModel({ settings });
  const baseURL = server?.baseURL ?? (flags["base-url"] as string);
  const name = server?.name ?? (await servedName(baseURL));
  const options = { baseURL, maxTokens, temperature: 0, modelKwargs: { seed: SEED }, timeout: AN_HOUR };
  const definition = define((contextWindow = WINDOW) => chatModel(`llamacpp:${name}`, { ...options, contextWindow }));

  const { only = Object.keys(definition.agents) } = flags;
  const unknown = only.find((each) => !Object.hasOwn(definition.agents, each));
  if (unknown)
    throw new Error(`There is no subject "${unknown}". Choose from: ${Object.keys(definition.agents).join("; ")}.`);
  const agents = Object.fromEntries(Object.entries(definition.agents).filter(([each]) => only.includes(each)));

  const method = `${name}, temperature 0, seed ${SEED}, ${maxTokens} tokens a reply, ${maxModelCalls} model calls a turn.`;
  const digest = createHash("sha256").update(method).digest("hex").slice(0, 8);
  const report = await runEval(
    { ...definition, agents, maxModelCalls, timeoutMs: AN_HOUR, concurrency: 1, order: "agents", minPassRate: 0 },
    {
      folder: join(flags.out ?? ".keelson/bench", `${definition.name}-${digest}`),
      resume: true,
      onProgress({ done, total, trial }) {
        const ended = trial && `${trial.status} ${trial.case} (${trial.agent}), ${Math.round(trial.timeMs / 1_000)} s`;
        console.error(`${done}/${total} ${ended ?? "done before"}`);
      },
    },
  );
  console.error(`The transcripts and the report are in ${report.folder}. Delete that folder to start again.`);
  if (report.agents.some(({ errors }) => errors > 0)) {
    console.error("The server failed in some trials. Run the command again to repeat those.");
    process.exitCode = 1;
  }
  console.log(`${method}\n`);
  return report;
}

export function outOf(count: number | undefined, total: number | undefined): string {
  return `${count ?? 0} of ${total ?? 0}`;
}

export function intervalOf({ interval }: Totals): string {
  return interval?.map((share) => `${Math.round(share * 100)}%`).join(" to ") ?? "none";
}

/** The rows that end both tables. */
export function spendingRows(agents: readonly Totals[]): (string | number)[][] {
  return [
    ["Model calls", ...agents.map(({ modelCalls }) => modelCalls)],
    ["Input tokens", ...agents.map(({ inputTokens }) => inputTokens)],
    ["Of those, from the cache", ...agents.map(({ cachedTokens }) => cachedTokens)],
    ["Output tokens", ...agents.map(({ outputTokens }) => outputTokens)],
    ["Time (s)", ...agents.map(({ timeMs }) => timeMs / 1_000)],
    ["Server failures, not scored", ...agents.map(({ errors }) => errors)],
  ];
}
