import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatReport, runEval } from "keelson/evals";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { tempFolder } from "../../../../packages/common/test/temp-folder.ts";
import { isRight, questionsOf, readRows, writeFolder } from "./musique.ts";
import { researchEval } from "./research-eval.ts";
import { SCORING } from "./scoring-tasks.ts";
import { taskEval } from "./task-subjects.ts";
import { TUNING } from "./tuning-tasks.ts";

const TASKS = { ...TUNING, ...SCORING };

const run = (definition) => runEval({ name: "test", maxModelCalls: 6, ...definition }, { folder: tempFolder() });

test("there are ten tasks to tune and twenty to score, and each set has every kind", () => {
  const kinds = (tasks) => new Set(Object.values(tasks).map(({ kind }) => kind));
  expect([TUNING, SCORING, TASKS].map((tasks) => Object.keys(tasks).length)).toEqual([10, 20, 30]);
  expect([kinds(TUNING).size, kinds(SCORING)]).toEqual([7, kinds(TUNING)]);
});

test("every task can be solved under both libraries, and a small window brings on a summary", async () => {
  const summarizing = [];
  const solver = ({ solution, window = 8_192 }) => {
    const script = solution.map((reply) => (Array.isArray(reply) ? reply.map((step) => toolCall(...step)) : reply));
    const model = scriptedModel(script, { contextWindow: window, summary: "The user sent a log." });
    if (window < 8_192) summarizing.push(model);
    return model;
  };
  const report = await run(taskEval(TASKS, solver));
  expect(report.status, formatReport(report)).toBe("passed");
  expect(summarizing.map(({ summaries }) => summaries.length > 0)).toEqual(Array(6).fill(true));
});

test("a model that does nothing but say the request back solves none", async () => {
  const idle = () => scriptedModel(({ messages }) => `Done: ${messages.at(-1).text}`);
  const { agents, cases } = taskEval(TASKS, idle);
  expect((await run({ agents: { idle: agents.Keelson }, cases })).agents).toMatchObject([{ passed: 0, failed: 30 }]);
});

test("research counts right answers, paragraphs read and citations alike for every subject", async () => {
  const paragraph = (idx, title, paragraph_text, is_supporting) => ({ idx, title, paragraph_text, is_supporting });
  const row = {
    id: "q",
    question: "Where was the builder of Norby Mill born?",
    answer: "Harwick",
    paragraphs: [
      paragraph(0, "Norby Mill", "Norby Mill was built\nby the Aster guild.", true),
      paragraph(1, "Aster", "The guild began in Harwick.", true),
      paragraph(2, "Aster", "An aster is a flower.", false),
    ],
    question_decomposition: [{ question: "Norby Mill >> builder", answer: "Aster guild", paragraph_support_idx: 0 }],
  };
  const file = join(tempFolder(), "questions.jsonl");
  writeFileSync(file, `\uFEFF${JSON.stringify(row)}\r\n\r\n`);
  const [rows, folder] = [readRows(file), tempFolder()];
  const paragraphs = writeFolder(rows, folder);

  const answer =
    'The Aster guild\n\n"built by the Aster guild" [Mill](/norby-mill.md), "began in Harwick" [Aster](/aster.md)';
  const calls = [
    toolCall("read_file", { file_path: "/norby-mill.md" }),
    toolCall("write_file", { file_path: "/x.md", content: "x" }),
  ];
  const model = () => scriptedModel(({ tools, turn }) => (tools.length > 0 && turn === 0 ? calls : answer));
  const report = await run(researchEval(rows.flatMap(questionsOf), { folder, paragraphs }, model));

  const withTools = { passed: 1, failed: 1, measures: { supporting: 3, supportingRead: 2, verified: 2, unread: 2 } };
  expect(report.agents, formatReport(report)).toMatchObject([
    { passed: 1, measures: { supportingRead: 0, unread: 4 } },
    withTools,
    withTools,
  ]);
  expect(readdirSync(folder).sort()).toEqual(["aster-2.md", "aster.md", "norby-mill.md"]);
});

test.each([
  ["**the houston ASTROS.**", true],
  ['\n"Houston Astros"', true],
  ["Houston", false],
  ["I do not know.\nHouston Astros", false],
  ['Unknown: "he left the Houston Astros" [Houston Astros](/houston-astros.md)', false],
])("%j is right: %s", (reply, right) => {
  expect(isRight(reply, ["Houston Astros", "The"])).toBe(right);
});
