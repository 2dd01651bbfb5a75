import { ModelError } from "keelson/models";
import { messageOf, type Outcome } from "../exit.ts";
import type { AgentFlags } from "../flags.ts";
import { duration } from "../render/usage.ts";
import { trustedSettings } from "../settings/ask-trust.ts";
import { connect, type ModelChoice, OFFLINE } from "../settings/model-choice.ts";
import { nearest } from "../settings/nearest.ts";
import { canvasOf, hang, safe, wrap, writeLines } from "../terminal/text.ts";
import { hideKeys } from "../workspace/hide-keys.ts";

const TIMEOUT_MS = 60_000;
const LISTING_MS = 5_000;
const PING = {
  type: "function",
  function: { name: "ping", description: "Answers a check.", parameters: { type: "object", properties: {} } },
};

const SUBJECTS: Record<string, string> = {
  MODEL_AUTH: "key",
  MODEL_BALANCE: "key",
  MODEL_UNREACHABLE: "base URL",
  MODEL_BAD_REQUEST: "tool calling",
};

type Failure = Error & { code?: string; status?: number; $metadata?: { httpStatusCode?: number } };
type Finding = [mark: "ok" | "note" | "fail", subject: string, text: string];

function keyFinding({ key, provider, viaLangChain }: ModelChoice): Finding {
  if (!key && viaLangChain && !provider?.keyRequired)
    return ["note", "key", "the provider's package looks for its own"];
  if (!key)
    return [
      "note",
      "key",
      provider?.keyVariable ? `none is sent: ${provider.keyVariable} is not set` : "none is needed",
    ];
  if (key.value === key.value.trim()) return ["ok", "key", `from ${key.origin}`];
  return ["note", "key", `${key.origin} has stray spaces around it. Keelson drops them, but other tools may not.`];
}

/** The names that a base URL lists, or undefined if it is not the root of an API. */
async function modelsAt(base: string, key: string | undefined): Promise<string[] | undefined> {
  const request = {
    headers: key ? { authorization: `Bearer ${key}` } : undefined,
    signal: AbortSignal.timeout(LISTING_MS),
  };
  try {
    const { data } = await (await fetch(`${base}/models`, request)).json();
    return data.map(({ id }: { id: unknown }) => String(id));
  } catch {
    return undefined;
  }
}

/** A wrong path and a wrong model both give a 404. The server's list of models, which is free, tells them apart. */
async function explainNotFound({ spec, key }: ModelChoice, base: string, said: string): Promise<Finding> {
  const name = spec.slice(spec.indexOf(":") + 1);
  const meant = `${base.replace(/(\/v1)+$/, "")}/v1`;
  if (/\/v1\/v1$/.test(base)) return ["fail", "base URL", `It has /v1 twice. Use ${meant}`];
  const names = await modelsAt(base, key?.value.trim());
  if (names && !names.includes(name)) {
    const close = nearest(name, names);
    const advice = close ? `Did you mean "${close}"?` : `It has: ${names.slice(0, 12).join(", ") || "none"}.`;
    return ["fail", "model", `The server has no model named "${name}". ${advice}`];
  }
  if (/model_not_found|model\b[^.]*\b(not exist|not found)|(unknown|invalid|no such) model/i.test(said)) {
    return ["fail", "model", `The server has no model named "${name}". Check the name.`];
  }
  if (!/\/v\d\w*(\/|$)/.test(base)) return ["fail", "base URL", `It is probably missing /v1. Use ${meant}`];
  return ["fail", "base URL", `Nothing there answers for "${name}". Check the address and the model name.`];
}

function addressOf({ baseURL, provider }: ModelChoice): string {
  const given = baseURL?.value ?? provider?.baseURL;
  if (!given) return "";
  const { origin, pathname } = new URL(given);
  return origin + pathname.replace(/(\/chat\/completions|\/responses)?\/*$/, "");
}

/** What a failure is about. Keelson's own client gives a code, and a LangChain class only a status and a text. */
function subjectOf(error: Failure): string {
  const { code, message, status = error.$metadata?.httpStatusCode } = error;
  if (error instanceof ModelError) return SUBJECTS[code ?? ""] ?? "request";
  // Google answers a wrong key with 400.
  if (status === 401 || status === 403 || /api.key|credential/i.test(message)) return "key";
  if (status === 404) return "model";
  return /fetch failed|connection error|ECONNREFUSED/i.test(message) ? "base URL" : "request";
}

async function* examine(choice: ModelChoice): AsyncGenerator<Finding> {
  const { spec, origin, provider, baseURL } = choice;
  if (spec === OFFLINE) {
    yield [
      "note",
      "model",
      `offline (${origin}). It is rule-based, so there is nothing to check. Set a key such as DEEPSEEK_API_KEY, or pass --model.`,
    ];
    return;
  }
  // Not every LangChain class has a setting for retries or a timeout.
  const model = connect(choice, provider ? { maxRetries: 0 } : {});
  const base = addressOf(choice);
  yield ["note", "asking", `${spec} (${origin})${base && ` at ${base}`}${baseURL ? ` (${baseURL.origin})` : ""}`];
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const started = Date.now();
  try {
    const reply = await model.bindTools?.([PING]).invoke("Call the ping tool.", { signal });
    yield keyFinding(choice);
    yield ["ok", "base URL", `answered in ${duration(Date.now() - started)}`];
    yield ["ok", "model", spec];
    yield reply?.tool_calls?.length
      ? ["ok", "tool calling", "works"]
      : [
          "fail",
          "tool calling",
          "The model answered without calling the tool. Choose one that has tool calling, or turn it on in the server.",
        ];
  } catch (error) {
    const said = signal.aborted ? `No reply came in ${duration(TIMEOUT_MS)}.` : messageOf(error);
    const key = keyFinding(choice);
    if (key[0] === "note") yield key;
    const { code } = error as { code?: string };
    if (code === "MODEL_NOT_FOUND" || code === "MODEL_EMPTY_REPLY") yield await explainNotFound(choice, base, said);
    yield ["fail", subjectOf(error as Failure), said];
  }
}

/** Checks the key, the base URL, the model and tool calling with one small request. */
export async function doctor(flags: AgentFlags): Promise<Outcome> {
  const settings = await trustedSettings(process.cwd(), flags);
  const { paint, width } = canvasOf(process.stdout);
  const marks = { ok: paint.green("✓"), note: paint.yellow("•"), fail: paint.red("✗") };
  let outcome: Outcome = "done";
  for await (const [mark, subject, text] of examine(settings.model)) {
    writeLines(
      process.stdout,
      hang(`${marks[mark]} ${subject.padEnd(13)}`, wrap(safe(hideKeys(text, settings.keys)), width - 15)),
    );
    if (mark === "fail") outcome = "error";
  }
  return outcome;
}
