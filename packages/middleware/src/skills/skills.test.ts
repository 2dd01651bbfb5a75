import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InMemoryStore } from "@langchain/langgraph";
import fc from "fast-check";
import { createDeepAgent, createPlanAgent, FilesystemBackend, StoreBackend, skillsMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { tempFolder } from "../../../common/test/temp-folder.ts";
import { byTask, collect, setUp, spyTool, thread } from "../../../engine/test/kit.ts";

const skill = (name, description = `About ${name}.`, body = `Body of ${name}.`, more = "") =>
  `---\nname: ${name}\ndescription: ${description}\n${more}---\n\n${body}\n`;
const at = (name, folder = "/skills") => `${folder}/${name}/SKILL.md`;
const library = (...names) => Object.fromEntries(names.map((name) => [at(name), skill(name)]));
const read = (name) => toolCall("read_file", { file_path: at(name) });
const system = ({ messages }) => (messages[0].type === "system" ? messages[0].text : "");
const skills = ["/skills/"];

async function load(files, options = {}, modelOptions = {}) {
  const { agent, requests } = setUp(["done"], { skills, ...options }, modelOptions);
  const events = await collect(agent.events({ messages: "go", files }, thread()));
  const notices = events.filter(({ type }) => type === "notice").map(({ message }) => message);
  return { found: (await agent.getState(thread())).values.skillsMetadata, notices, prompt: system(requests[0]) };
}

function onDisk(files) {
  const rootDir = tempFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(rootDir, path)), { recursive: true });
    writeFileSync(join(rootDir, path), content);
  }
  return new FilesystemBackend({ rootDir });
}

test("the model is shown names, descriptions and paths, and gets a body by reading it", async () => {
  const { agent, requests } = setUp([[read("pdf")], "done"], { skills });
  await agent.invoke({ messages: "go", files: library("pdf", "sql") }, thread());
  expect(system(requests[0])).toContain("- pdf (/skills/pdf/SKILL.md): About pdf.\n- sql");
  expect(requests[0].text).not.toContain("Body of");
  expect(requests[1].results[0]).toContain("Body of pdf.");
  expect(system(requests[1])).toBe(system(requests[0]));
});

test("with no skills there is no catalogue, no complaint and no node", async () => {
  expect(await load({ "/skills/notes.md": "x", "/skills/empty/a.txt": "x" })).toEqual({
    found: [],
    notices: [],
    prompt: expect.stringMatching(/^Today is .*$/),
  });
  expect((await load({}, { backend: onDisk({}) })).notices).toEqual([]);
  const nodes = async (options) => Object.keys((await setUp([], options).agent.getGraphAsync()).nodes);
  expect(await nodes({ skills, memory: ["/AGENTS.md"] })).toEqual(await nodes({}));
});

test("every field of the format is read", async () => {
  const more = "license: MIT\ncompatibility: git\nallowed-tools: Bash(git diff:*) Read\nmetadata:\n  version: 1.10\n";
  expect((await load({ [at("a")]: skill("a", ">\n  Two\n  lines.", "", more) })).found).toEqual([
    {
      name: "a",
      description: "Two lines.",
      path: at("a"),
      license: "MIT",
      compatibility: "git",
      metadata: { version: "1.10" },
      allowedTools: ["Bash(git diff:*)", "Read"],
    },
  ]);
});

const clean = skill("pdf", "Fill forms.");
test.each([
  ["a BOM", `\uFEFF${clean}`],
  ["CRLF", clean.replaceAll("\n", "\r\n")],
  ["CR", clean.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le")],
  ["blank lines", `\n \n${clean.replaceAll("\n", "\n\n")}`],
  ["spaces at line ends", clean.replaceAll("\n", " \t\n")],
  ["capital keys", clean.replace("name", "Name").replace("description", "DESCRIPTION")],
  ["no space after a colon", clean.replaceAll(": ", ":")],
  ["a full-width colon", clean.replaceAll(": ", "：")],
  ["an unknown key", skill("pdf", "Fill forms.", "", "author: me\n")],
])("a file with %s is read as a clean one is", async (_, content) => {
  const expected = await load({ [at("pdf")]: clean });
  expect(await load({}, { backend: onDisk({ [at("pdf")]: content }) })).toEqual(expected);
  if (typeof content === "string") expect(await load({ [at("pdf")]: content })).toEqual(expected);
});

test("an unquoted description keeps its colons and quotes, over any number of lines", async () => {
  const word = fc.stringMatching(/^[a-z中][a-z"'\\[\]{},&*!]{0,6}:?$/);
  const gap = fc.constantFrom(" ", "\n  ");
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(word, gap), { minLength: 1, maxLength: 6 }), async (parts) => {
      const written = `Use when: ${parts.flat().join("")}end`;
      const { found } = await load({ [at("a")]: skill("a", written, "", "metadata:\n  k: v\n") });
      expect(found).toMatchObject([{ description: written.replace(/\s+/g, " "), metadata: { k: "v" } }]);
    }),
    { seed: 5, numRuns: 25 },
  );
});

test("a poor name is a warning; no description or broken YAML skips that skill alone, with the cause", async () => {
  const { found, notices } = await load({
    [at("a")]: skill("Not Valid"),
    [at("b")]: "---\ndescription: Nameless.\n---\n",
    [at("c")]: "---\nname: c\n---\n",
    [at("d")]: "\n---\nname: d\ndescription: [open\n---\n",
    [at("e")]: "# No front matter",
    [at("f")]: skill("other", "x".repeat(2_000)),
    "/skills/g/skill.md": skill("g"),
  });
  expect(found.map(({ name }) => name)).toEqual(["Not Valid", "b", "other", "g"]);
  expect(found[2].description).toHaveLength(1_024);
  expect(found[3].path).toBe("/skills/g/skill.md");
  expect(notices).toEqual([
    expect.stringMatching(/a\/SKILL.md should have a name/),
    expect.stringMatching(/b\/SKILL.md has no name/),
    expect.stringMatching(/c\/SKILL.md was not loaded. It needs a description/),
    expect.stringMatching(/d\/SKILL.md was not loaded. .*not valid YAML.* line 5/),
    expect.stringMatching(/e\/SKILL.md was not loaded. It must start with/),
    expect.stringMatching(/f\/SKILL.md has its description cut/),
    expect.stringMatching(/f\/SKILL.md is named "other"/),
  ]);
});

test("a thread is told of a problem once", async () => {
  const { agent } = setUp(() => "done", { skills });
  const notices = async (id) =>
    (await collect(agent.events({ messages: "go", files: { [at("a")]: "x" } }, thread(id)))).filter(
      ({ code }) => code === "SKILL_PROBLEM",
    ).length;
  expect([await notices("one"), await notices("one"), await notices("two")]).toEqual([1, 0, 1]);
});

test("a source may be one skill, and a later source wins", async () => {
  const files = { ...library("a", "b"), [at("a", "/mine")]: skill("a", "Mine."), [at("c", "/x")]: skill("c") };
  const { found } = await load(files, { skills: ["skills", "/mine/a", "/x/c/SKILL.md", "/missing"] });
  expect(found.map(({ description }) => description)).toEqual(["Mine.", "About b.", "About c."]);
});

test("each run reads afresh, after the hooks that put files in place", async () => {
  const seed = { name: "seed", beforeAgent: () => ({ files: library("seeded") }) };
  const { agent } = setUp(() => "done", { skills, middleware: [seed] });
  const names = async (files) =>
    (await agent.invoke({ messages: "go", files }, thread())).skillsMetadata.map(({ name }) => name);
  expect(await names(library("old"))).toEqual(["old", "seeded"]);
  expect(await names({ ...library("new"), [at("old")]: null })).toEqual(["new", "seeded"]);
});

test("a skill written in a run is listed in that run only if skillsMetadata is set to null", async () => {
  const write = (name) => [toolCall("write_file", { file_path: at(name), content: skill(name) })];
  const reload = {
    name: "reload",
    beforeModel: ({ files }) => (at("b") in files ? { skillsMetadata: null } : undefined),
  };
  const { run, requests } = setUp([write("a"), write("b"), "done"], { skills, middleware: [reload] });
  await run();
  expect(requests.map((each) => system(each).includes("About a."))).toEqual([false, false, true]);
});

test("threads that run at once see only their own user's skills", async () => {
  const store = new InMemoryStore();
  for (const user of ["ann", "bob"]) await new StoreBackend({ store, namespace: [user] }).write(at(user), skill(user));
  const backend = ({ context }) => new StoreBackend({ store, namespace: [context.user] });
  const { agent } = setUp(system, { skills, backend });
  const ask = async (user) =>
    (await agent.invoke({ messages: "go" }, thread(user, { context: { user } }))).messages
      .at(-1)
      .text.match(/About \w+/g);
  expect(await Promise.all([ask("ann"), ask("bob")])).toEqual([["About ann"], ["About bob"]]);
});

test("a skill that permissions hide is not listed", async () => {
  const permissions = [{ operations: ["read"], paths: ["/skills/b/**"], mode: "deny" }];
  const { prompt, notices } = await load(library("a", "b"), { permissions });
  expect(prompt).toContain("About a.");
  expect(prompt).not.toContain("About b.");
  expect(notices).toEqual([expect.stringContaining("permissions deny")]);
});

test("skills that were read stay in view through summaries, and one too long is named", async () => {
  const files = { ...library("pdf", "sql"), [at("big")]: skill("big", "Big.", "word ".repeat(1_000)) };
  const work = spyTool("work", (q) => `${q} ${"filler ".repeat(600)}`);
  const script = (_, turn) =>
    turn === 0 ? [read("pdf"), read("big"), read("gone")] : turn < 16 ? [toolCall("work", { q: `${turn}` })] : "done";
  const { agent, model, requests } = setUp(script, { skills, tools: [work] }, { contextWindow: 8_000, summary: "s" });
  await agent.invoke({ messages: "go", files }, thread());
  expect(model.summaries.length).toBeGreaterThan(1);
  for (const { text } of requests.slice(1)) expect(text).toContain("Body of pdf.");
  expect(requests.at(-1).results.join()).not.toContain("Body of pdf.");
  expect(requests.at(-1).text).toContain("/skills/big/SKILL.md is too long");
  expect(requests.at(-1).text).not.toContain("Body of sql.");
});

test("a catalogue that would crowd the window is cut short, and says so", async () => {
  const names = Array.from({ length: 300 }, (_, n) => `s${n}`);
  const { found, prompt, notices } = await load(library(...names), {}, { contextWindow: 8_000 });
  expect(found).toHaveLength(300);
  expect(prompt.length / 4).toBeLessThan(1_400);
  expect(prompt).toMatch(/\d+ more are not listed/);
  expect(notices).toEqual([expect.stringContaining("do not fit")]);
});

test("a pinned skill is given in full for the rest of the thread, and a misspelt pin is told", async () => {
  const { agent, requests, run } = setUp(() => "done", { skills });
  const input = { messages: "go", files: library("pdf", "sql"), pinnedSkills: ["pdf", "sqll"] };
  const events = await collect(agent.events(input, thread()));
  await run();
  expect(requests.map(({ text }) => text.match(/Body of \w+/g))).toEqual([["Body of pdf"], ["Body of pdf"]]);
  expect(events.find(({ type }) => type === "notice").message).toContain('Did you mean "sql"');
});

test("a skill's tools are offered once it has been read", async () => {
  const fill = spyTool("fill");
  const call = () => [toolCall("fill", { q: "x" })];
  const middleware = [skillsMiddleware({ sources: skills, tools: [fill] })];
  const { agent, requests } = setUp([call(), [read("pdf")], call(), "done"], { middleware });
  const files = { [at("pdf")]: skill("pdf", "Forms.", "", "metadata:\n  include_tools: fill\n") };
  await agent.invoke({ messages: "go", files }, thread());
  expect(requests.map(({ tools }) => tools.includes("fill"))).toEqual([false, false, true, true]);
  expect(fill.calls).toEqual(["x"]);
  const names = agent.spec.middleware.map(({ name }) => name);
  expect(names.indexOf("SkillsMiddleware")).toBeLessThan(names.indexOf("SummarizationMiddleware"));
});

test("general-purpose has the parent's skills, and a declared subagent only its own", async () => {
  const task = (type) => toolCall("task", { description: `as ${type}`, subagent_type: type });
  const subagents = [
    { name: "own", description: "", skills: ["/own/"] },
    { name: "bare", description: "" },
  ];
  const script = byTask({ go: [["general-purpose", "own", "bare"].map(task)], as: [] });
  const { agent, requests } = setUp(script, { skills, subagents });
  const result = await agent.invoke(
    { messages: "go", files: { ...library("a"), [at("b", "/own")]: skill("b") } },
    thread(),
  );
  const seen = Object.fromEntries(requests.map((each) => [each.task, system(each).match(/About \w/g)]));
  expect(seen).toEqual({ go: ["About a"], "as general-purpose": ["About a"], "as own": ["About b"], "as bare": null });
  expect(result.skillsMetadata.map(({ name }) => name)).toEqual(["a"]);
});

test("a planner sees the catalogue", async () => {
  const steps = [{ id: "s", description: "Read", tool: "read_file", args: { file_path: at("a") }, depends_on: [] }];
  const model = scriptedModel([[toolCall("submit_plan", { goal: "g", steps })], "done"]);
  const { plan } = await createPlanAgent({ model, skills }).invoke({ messages: "go", files: library("a") });
  expect(system(model.requests[0])).toContain("About a.");
  expect(plan.steps[0].result).toContain("Body of a.");
});

test("sources must be a list of paths", () => {
  expect(() => createDeepAgent({ model: "a:b", skills: "/skills/" })).toThrow(/skills must be a list/);
  expect(() => createDeepAgent({ model: "a:b", memory: [""] })).toThrow(/memory must be a list/);
});

test.each([
  "argument-hint: [target] [version]",
  "argument-hint: <file> | {all",
  'hint: "a" or "b"',
  "globs: *.ts, **/*.md",
  "author: @ann",
  "name: a",
  "tags:\n\t- one\n\t- two",
  "A stray line.",
])("a skill with the loose line %j keeps its other fields", async (line) => {
  const more = `allowed-tools: [Read, Bash]\nversion: 1\n${line}\nmetadata:\n  k: v\n  note: see: this\n`;
  expect(await load({ [at("a")]: skill("a", '"Ships: a build"', "", more) })).toMatchObject({
    found: [
      {
        name: "a",
        description: "Ships: a build",
        allowedTools: ["Read", "Bash"],
        metadata: { k: "v", note: "see: this" },
      },
    ],
    notices: [],
  });
});

test.each([
  ["[Beta] Ships it", "[Beta] Ships it"],
  ["[TODO: fill in]", "[TODO: fill in]"],
  ['"Ship" means deploy', '"Ship" means deploy'],
  ["'It's quick'", "It's quick"],
  ['"In C:\\Users"', "In C:\\Users"],
  ["`ship` it", "`ship` it"],
  ["Ships it\nand more", "Ships it and more"],
  ["\n  Use when: asked", "Use when: asked"],
  [">\n\tShips it", "Ships it"],
])("the loose description %j is read as it was meant", async (written, description) => {
  expect((await load({ [at("a")]: skill("a", written) })).found).toMatchObject([{ description }]);
});
