import { normalizePath } from "@keelson/backends";
import { isRecord, messageOf, suggest } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { checkPrices } from "@keelson/middleware/budget";
import { z } from "zod/v4";
import { type Eval, type Subject, turnsOf } from "./definition.ts";

const MAX_TRIALS = 1_000_000;

export function refuse(problem: string): never {
  throw new KeelsonError("INVALID_EVAL", problem);
}

export function isSubject(value: unknown): value is Subject {
  return isRecord(value) && ["invoke", "getState", "withConfig"].every((name) => typeof value[name] === "function");
}

function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `There is no "${issue.keys[0]}". ${suggest(issue.keys[0] ?? "", Object.keys(shape))}`
        : undefined,
  });
}

/** Refuses an empty set of checks, which could never fail. */
function filled(schema: z.ZodType<object>): z.ZodType {
  const isSet = (value: object): boolean => Object.values(value).some((each) => each !== undefined);
  return schema.refine(isSet, "It is empty, so it checks nothing.");
}

const name = z.string().max(200).regex(/\S/, "It must not be empty.");
const words = z.string().regex(/\S/, "It must not be empty.");
const count = z.number().int().min(0);
const rate = z.number().min(0).max(1);
const callback = z.custom((value) => typeof value === "function", "It must be a function.");
const anyRecord = z.record(z.string(), z.unknown());
const textCheck = z.union([words, z.instanceof(RegExp), callback], "Give text, a RegExp or a function.");
const patterns = z.array(z.union([name, fields({ name, args: anyRecord.optional() })])).min(1);
const callChecks = fields({ include: patterns, exclude: patterns, inOrder: z.boolean(), max: count })
  .partial()
  .refine(({ include, inOrder }) => include || !inOrder, "inOrder needs include.")
  .refine(({ include, exclude, max }) => (include ?? exclude ?? max) !== undefined, "It checks nothing.");

const checks = filled(
  fields({
    answer: z.union([textCheck, z.array(textCheck).min(1)], "Give text, a RegExp, a function or a list of them."),
    files: filled(z.record(z.string(), z.union([z.string(), textCheck, z.null()]))),
    state: filled(anyRecord),
    calls: callChecks,
    asked: callChecks,
    citations: fields({ minVerified: count, maxFailed: count, sources: z.array(words) }).partial(),
    max: filled(fields({ cost: z.number().min(0), tokens: count, modelCalls: count, timeMs: count }).partial()),
    custom: filled(z.record(z.string(), callback)),
    judge: words,
  }).partial(),
);
const turn = z.union([words, fields({ text: words, state: anyRecord.optional(), expect: checks.optional() })]);
const plainDecision = z.enum(["approve", "reject"]);
const decision = z.looseObject({ type: z.enum(["approve", "edit", "reject", "respond"]) });

const evalCase = fields({
  id: name,
  input: z.union([turn, z.array(turn).min(1)], "Give text, { text }, or a list of them."),
  files: z.record(z.string(), z.union([z.string(), z.instanceof(Uint8Array)], "Give text or bytes.")).optional(),
  approvals: z
    .union(
      [
        plainDecision,
        callback,
        z.record(z.string(), z.union([plainDecision, decision], 'Give "approve", "reject" or a decision.')),
      ],
      'Give "approve", "reject", a decision for each tool, or a function.',
    )
    .optional(),
  answers: z.array(z.unknown()).optional(),
  context: z.unknown().optional(),
  expect: checks.optional(),
});

const agent = z.custom((value) => isSubject(value) || typeof value === "function", "Give an agent or a function.");
const judge = z.custom((value) => typeof value === "string" || (isRecord(value) && value.invoke), "Give a model.");
const schema = fields({
  name,
  agents: z.record(name, agent).refine((agents) => Object.keys(agents).length > 0, "Name at least one agent."),
  cases: z.array(evalCase).min(1, "Give at least one case."),
  judge: judge.optional(),
  prices: anyRecord.optional(),
  maxCost: z.number().positive().optional(),
  repeats: count.min(1).optional(),
  concurrency: count.min(1).optional(),
  order: z.enum(["cases", "agents"]).optional(),
  maxModelCalls: z.union([count.min(1), z.literal(Infinity)]).optional(),
  timeoutMs: z.union([count.min(1), z.literal(Infinity)]).optional(),
  minPassRate: z.union([rate, z.record(z.string(), rate)], "Give a share from 0 to 1.").optional(),
  measure: callback.optional(),
});

/** A union reports every one of its forms. The form that was meant is the one that got past its own type. */
function faultsIn(issues: readonly z.core.$ZodIssue[], above: PropertyKey[] = []): z.core.$ZodIssue[] {
  return issues.flatMap((issue) => {
    const path = [...above, ...issue.path];
    const inner = issue.code === "invalid_union" ? faultsIn(issue.errors.flat(), path) : [];
    const meant = inner.filter((each) => each.path.length > path.length || each.code === "unrecognized_keys");
    return meant.length > 0 ? meant : [{ ...issue, path }];
  });
}

function checkCases({ cases, judge, prices }: Eval): void {
  const ids = new Set<string>();
  for (const each of cases) {
    const { id } = each;
    const all = turnsOf(each).flatMap((turn) => turn.checks);
    if (ids.has(id)) refuse(`Two cases have the id "${id}".`);
    ids.add(id);
    if (all.length === 0) refuse(`Case "${id}" has no checks. Give it expect, as in { answer: "Paris" }.`);
    if (!judge && all.some((checks) => checks.judge))
      refuse(`Case "${id}" needs a judge. Give the eval a model as judge.`);
    if (!prices && all.some(({ max }) => max?.cost !== undefined))
      refuse(`Case "${id}" checks cost. Give the eval prices.`);
    for (const path of [each, ...all].flatMap(({ files = {} }) => Object.keys(files))) {
      try {
        if (normalizePath(path) === "/") throw new Error("It names no file.");
      } catch (error) {
        refuse(`Case "${id}" has the path ${JSON.stringify(path)}. ${messageOf(error)}`);
      }
    }
  }
}

/**
 * Checks an eval before anything is spent on it, and returns it. In an eval's file, it also gives your editor the
 * types.
 */
export function defineEval(definition: Eval): Eval {
  const faults = faultsIn(schema.safeParse(definition).error?.issues ?? []);
  // A misspelt key also leaves the right one missing, and the spelling is what helps.
  const fault = faults.find(({ code }) => code === "unrecognized_keys") ?? faults[0];
  if (fault) refuse(`${z.core.toDotPath(["eval", ...fault.path])}: ${fault.message}`);

  const { agents, cases, prices, maxCost, minPassRate, repeats = 1 } = definition;
  const names = Object.keys(agents);
  const stranger = Object.keys(isRecord(minPassRate) ? minPassRate : {}).find((each) => !names.includes(each));
  if (stranger !== undefined) refuse(`minPassRate names "${stranger}", which is no agent. ${suggest(stranger, names)}`);
  if (maxCost !== undefined && !prices) refuse("A cap on cost needs prices. Give the eval prices: { input, output }.");
  if (names.length * cases.length * repeats > MAX_TRIALS) refuse("An eval may have at most a million trials.");
  if (prices) checkPrices(prices);
  checkCases(definition);
  return definition;
}
