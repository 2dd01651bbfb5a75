// Multi-hop questions about a folder, on a real model: with no tools, under deepagents and under Keelson.
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { runScript } from "../../../local-model/src/script.ts";
import { printTable } from "../measure.ts";
import { FLAGS, limited, outOf, runOnModel, spendingRows } from "./harness.ts";
import { questionsOf, readRows, writeFolder } from "./musique.ts";
import { researchEval } from "./research-eval.ts";

await runScript(async () => {
  const { values: flags } = parseArgs({ options: { ...FLAGS, questions: { type: "string" } } });
  if (!flags.questions) throw new Error("Name a file of MuSiQue questions: npm run bench -- research --questions FILE");
  const rows = readRows(flags.questions);
  const questions = limited(rows, flags).flatMap(questionsOf);
  // The folder holds the whole file's paragraphs whatever the limit, so that a longer run can keep a shorter one's results.
  const digest = createHash("sha256").update(JSON.stringify(rows)).digest("hex").slice(0, 8);
  const folder = resolve(flags.out ?? ".keelson/bench", `paragraphs-${digest}`);
  const paragraphs = writeFolder(rows, folder);

  const { agents, trials } = await runOnModel(flags, (modelOf) => ({
    name: `research-${digest}`,
    ...researchEval(questions, { folder, paragraphs }, modelOf),
  }));

  const rowsFor = (label: string, isFirstHop: boolean): string[][] => {
    const ids = questions.filter((each) => each.isFirstHop === isFirstHop).map(({ id }) => id);
    const scored = agents.map(({ name }) =>
      trials.filter((trial) => trial.agent === name && trial.status !== "error" && ids.includes(trial.case)),
    );
    const sum = (some: typeof trials, name: string): number =>
      some.reduce((all, { measures }) => all + (measures[name] ?? 0), 0);
    return [
      [
        `Right answers, ${label}`,
        ...scored.map((some) => outOf(some.filter(({ status }) => status === "passed").length, some.length)),
      ],
      [
        `Supporting paragraphs read, ${label}`,
        ...scored.map((some) => outOf(sum(some, "supportingRead"), sum(some, "supporting"))),
      ],
    ];
  };
  const counted = (label: string, name: string): (string | number)[] => [
    label,
    ...agents.map(({ measures }) => measures[name] ?? 0),
  ];
  console.log(`${questions.length / 2} questions, and a folder of ${paragraphs.size} paragraphs.\n`);
  printTable(
    ["", ...agents.map(({ name }) => name)],
    [
      ...rowsFor("whole questions", false),
      ...rowsFor("first hops", true),
      ...["verified", "read", "misquoted", "unread"].map((status) => counted(`Citations, \`${status}\``, status)),
      counted("Tool calls that ran", "toolCalls"),
      ...spendingRows(agents),
    ],
  );
});
