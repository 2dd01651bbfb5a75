import {
  askUserTool,
  createDeepAgent,
  createPlanAgent,
  createTool,
  humanInTheLoopMiddleware,
  LocalShellBackend,
} from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod/v4";
import { tempFolder } from "../../../packages/common/test/temp-folder.ts";
import { button, open, reaches, see, send } from "./stage.ts";

/** Records commands, and runs none. */
function shell() {
  const ran = [];
  const schema = z.object({ command: z.string(), times: z.int().optional() });
  return { ran, tool: createTool({ name: "deploy", description: "Deploys", schema, run: (args) => ran.push(args) }) };
}

test("after a reload, approvals of two agents wait together, and are approved, edited and rejected", async () => {
  const { ran, tool } = shell();
  const edit = toolCall("edit_file", { file_path: "/app.conf", old_string: "port 80", new_string: "port 443" });
  const once = (...calls) => scriptedModel(({ turn, results }) => (turn ? results.join(" | ") : calls));
  const subagents = [
    { name: "coder", description: "Codes", model: once(edit) },
    {
      name: "operator",
      description: "Deploys",
      model: once(...["staging", "prod"].map((command) => toolCall("deploy", { command }))),
    },
  ];
  const model = scriptedModel([
    [toolCall("write_file", { file_path: "/app.conf", content: "host a\nport 80\n" })],
    subagents.map(({ name }) => toolCall("task", { description: "Go", subagent_type: name })),
    "All settled.",
  ]);
  const agent = createDeepAgent({ model, tools: [tool], subagents, interruptOn: { edit_file: true, deploy: true } });
  const { page, talk } = await open(agent);
  await send(page, "Ship it");
  await reaches(page, "Needs you");
  await page.reload();

  const file = talk.getByRole("region", { name: "coder wants to edit a file" });
  const deploys = talk.getByRole("region", { name: "operator wants to call deploy" });
  await see(file, "port 443");
  expect(await file.locator("pre").textContent()).toBe("  host a\n- port 80\n+ port 443\n");
  await button(deploys.first(), "Edit").click();
  await deploys.first().getByLabel("command").fill("preview");
  await button(talk, "Approve as edited").click();
  await button(deploys.last(), "Reject").click();
  await page.keyboard.type("Not on a Friday");
  await button(deploys.last(), "Reject").click();
  await see(talk, "2 of 3 decided");
  expect(ran).toEqual([]);

  // One agent's decisions can go first, and the other's card stays.
  await button(talk, "Send decisions").click();
  await deploys.first().waitFor({ state: "detached" });
  await button(file, "Approve").click();
  await see(talk, "All settled.");
  expect(ran).toEqual([{ command: "preview" }]);
  expect(model.requests.at(-1).text).toContain("Not on a Friday");
  await page.goto(`${page.url()}?tab=files&file=/app.conf`);
  await see(page.getByRole("tabpanel"), "port 443");
});

test("an edit that is not valid says why, and can be corrected", async () => {
  const { ran, tool } = shell();
  const model = scriptedModel([[toolCall("deploy", { command: "up", times: 1 })], "Deployed."]);
  const middleware = [humanInTheLoopMiddleware({ interruptOn: { deploy: true }, interruptMode: "per_call" })];
  const { page, talk } = await open(createDeepAgent({ model, tools: [tool], middleware }));
  const submit = async (text) => {
    await talk.getByLabel("times (JSON)").fill(text);
    await button(talk, "Approve as edited").click();
  };
  await send(page, "Deploy");
  await button(talk, "Edit").click();
  await submit("two");
  await see(talk.getByRole("alert"), "times must be JSON");
  await submit("2.5");
  await see(talk.getByRole("alert"), "The edited arguments of deploy are not valid");

  await submit("2");
  await see(talk, "Deployed.");
  expect(ran).toEqual([{ command: "up", times: 2 }]);
});

test("a plan is approved, then the commands of its steps, all at once", async () => {
  const rootDir = tempFolder();
  const steps = ["one", "two"].map((id) => ({
    id,
    description: `Say ${id}`,
    tool: "execute",
    args: { command: `echo ${id}` },
  }));
  const model = scriptedModel([[toolCall("submit_plan", { steps })], "Both ran."]);
  const backend = new LocalShellBackend({ rootDir });
  const { page, talk } = await open(
    createPlanAgent({ model, backend, requireApproval: true, interruptOn: { execute: true } }),
  );
  await send(page, "Count");
  await see(talk.getByRole("region", { name: "wants to run a plan" }), "two: Say two");
  await button(talk, "Approve").click();
  await see(talk, "0 of 2 decided");
  expect((await talk.locator(".command").allTextContents()).sort()).toEqual(["echo one", "echo two"]);
  await button(talk, "Approve all 2").click();
  await see(talk, "Both ran.");
  await button(page.getByRole("region", { name: "Plan" }), /Say two Done/).click();
  await see(page.getByRole("region", { name: "Step" }), /^two\s/);
});

test("a tool's own question is answered", async () => {
  const run = (_, { interrupt }) => `They said ${interrupt("Which colour?")}`;
  const ask = createTool({ name: "ask", description: "Asks", schema: z.object({}), run });
  const model = scriptedModel(({ results }) => results[0] ?? [toolCall("ask")]);
  const { page, talk } = await open(createDeepAgent({ model, tools: [ask] }));
  await send(page, "Paint it");
  await see(talk, "Which colour?");
  await talk.getByRole("textbox", { name: "Answer" }).fill("teal");
  await button(talk, "Answer").click();
  await see(talk, "They said teal");
});

test("questions are answered by a choice or in words, or skipped", async () => {
  const ask = (question, choices) => toolCall("ask_user", { question, choices });
  const calls = [ask("Which wood?", ["Oak", "Teak"]), ask("How long?"), ask("Which colour?")];
  const model = scriptedModel(({ turn, results }) => (turn ? results.join(" | ") : calls));
  const { page, talk } = await open(createDeepAgent({ model, tools: [askUserTool()] }));
  await send(page, "Build it");
  const card = (question) => talk.getByRole("region", { name: "asks" }).filter({ hasText: question });
  await button(card("Which wood?"), "Teak").click();
  await card("How long?").getByLabel("Your answer").fill("12 m");
  await button(card("How long?"), "Answer").click();
  await button(card("Which colour?"), "Skip").click();
  await see(talk, "Teak | 12 m | Error: The user chose not to answer.");
});
