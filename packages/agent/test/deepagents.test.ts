import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InMemoryStore, StateSchema } from "@langchain/langgraph";
import * as deepagents from "deepagents";
import * as keelson from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { createMiddleware } from "langchain";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../../common/test/temp-folder.ts";
import { byTask, setUp, spyTool, thread } from "../../engine/test/kit.ts";

const task = (description, subagent_type = "general-purpose") => toolCall("task", { description, subagent_type });
const write = (file_path, content) => toolCall("write_file", { file_path, content });
const SKILL = "---\nname: pdf\ndescription: Forms.\n---\nFill it in.";

describe("a backend of deepagents on a Keelson agent", () => {
  const stored = () => new deepagents.StoreBackend({ namespace: ["files"] });
  test.each(
    Object.entries({
      StateBackend: () => new deepagents.StateBackend(),
      "a StateBackend factory": () => (runtime) => new deepagents.StateBackend(runtime),
      FilesystemBackend: () => new deepagents.FilesystemBackend({ rootDir: tempFolder(), virtualMode: true }),
      StoreBackend: stored,
      CompositeBackend: () => new deepagents.CompositeBackend(new deepagents.StateBackend(), { "/notes/": stored() }),
      "its backend in our composite": () =>
        new keelson.CompositeBackend(new keelson.StateBackend(), { "/notes/": stored() }),
    }),
  )("%s serves the file tools, subagents, skills and memory", async (_, make) => {
    const script = byTask({
      inner: [[toolCall("edit_file", { file_path: "/notes/a.md", old_string: "one", new_string: "two" })]],
      go: [
        [write("/notes/a.md", "one\n"), write("/notes/b.md", "x"), write("/skills/pdf/SKILL.md", SKILL)],
        [task("inner"), toolCall("delete", { file_path: "/notes/b.md" })],
        [
          toolCall("read_file", { file_path: "/notes/a.md" }),
          toolCall("glob", { pattern: "**/*.md", path: "/notes" }),
          toolCall("grep", { pattern: "two" }),
          toolCall("ls", { path: "/notes" }),
          toolCall("read_file", { file_path: "/notes/b.md" }),
        ],
      ],
    });
    const options = { store: new InMemoryStore(), skills: ["/skills/"], memory: ["/notes/a.md"] };
    const { run, requests } = setUp(script, { backend: make(), ...options });
    const notices = [];
    await run("go", { onEvent: (event) => event.type === "notice" && notices.push(event.message) });
    expect(requests.at(-1).results.slice(-5)).toEqual([
      "@@ lines 1-1 of 1 @@\ntwo",
      "/notes/a.md",
      expect.stringMatching(/\/notes\/a.md[\s\S]*two/),
      expect.stringMatching(/^\/notes\/a.md[^\n]*$/),
      expect.stringMatching(/not found|ENOENT/),
    ]);
    expect(requests[0].tools).not.toContain("execute");
    expect(notices).toEqual([]);
    expect(await run()).toMatchObject({ skillsMetadata: [{ name: "pdf" }], memoryContents: { "/notes/a.md": "two" } });
  });

  test("a sandbox of your own, and the old protocol through its adapter", async () => {
    class Sandbox extends deepagents.BaseSandbox {
      id = "box";
      execute = (command) => ({ output: `ran ${command}`, exitCode: 0, truncated: false });
    }
    const old = deepagents.adaptBackendProtocol({ lsInfo: () => [{ path: "/a" }], read: () => "hello" });
    const resultsOf = async (backend, ...calls) => {
      const { run, requests } = setUp([calls, "ok"], { backend });
      await run();
      return requests[1].results;
    };
    expect(await resultsOf(new Sandbox(), toolCall("execute", { command: "x" }))).toEqual([
      expect.stringContaining("ran x"),
    ]);
    expect(await resultsOf(old, toolCall("ls"), toolCall("read_file", { path: "/a" }))).toEqual([
      "/a",
      "@@ lines 1-1 of 1 @@\nhello",
    ]);
  });

  test("LocalShellBackend brings execute", async () => {
    const backend = await deepagents.LocalShellBackend.create({ rootDir: tempFolder(), virtualMode: true });
    const script = [
      [toolCall("execute", { command: "echo hi > a.txt" })],
      [toolCall("read_file", { path: "/a.txt" })],
      "ok",
    ];
    const { run, requests } = setUp(script, { backend });
    await run();
    expect(requests[2].results[1]).toBe("@@ lines 1-1 of 1 @@\nhi");
  });
});

describe("the names of deepagents", () => {
  test("each factory takes its options, and the place of the default", async () => {
    const backend = new keelson.StateBackend();
    const middleware = [
      keelson.createFilesystemMiddleware({ backend, tools: ["ls"], systemPrompt: null, offloadBinaryContent: true }),
      keelson.createSummarizationMiddleware({ backend, truncateArgsSettings: { maxLength: 9 } }),
      keelson.createPatchToolCallsMiddleware(),
      keelson.createSubAgentMiddleware({ defaultModel: "a:b", generalPurposeAgent: false, taskDescription: null }),
      keelson.createSkillsMiddleware({ backend, sources: ["/skills/"] }),
      keelson.createMemoryMiddleware({ backend, sources: ["/AGENTS.md"], addCacheControl: true }),
    ];
    const { agent, requests } = setUp(["done"], { middleware });
    await agent.invoke({ messages: "go", files: { "/AGENTS.md": "Rule.", "/skills/pdf/SKILL.md": SKILL } }, thread());
    expect(requests[0].tools).toEqual(["ls"]);
    expect(requests[0].text).toMatch(/Forms\.[\s\S]*Rule\./);
    const names = ({ spec }) => spec.middleware.map(({ name }) => name);
    expect(names(agent)).toEqual(names(setUp([], { skills: [], memory: [] }).agent));
  });

  test("createSubAgentMiddleware gives its defaults to what a subagent leaves out", async () => {
    const mark = (name) => ({ name, systemPrompt: `[${name}]` });
    const defaultModel = scriptedModel(byTask({ gated: [[toolCall("send")]], "": [] }));
    const delegation = keelson.createSubAgentMiddleware({
      defaultModel,
      defaultTools: [spyTool("send")],
      defaultMiddleware: [mark("default")],
      generalPurposeMiddleware: [mark("general")],
      defaultInterruptOn: { send: true },
      subagents: [
        { name: "own", description: "", tools: [spyTool("send"), spyTool("mine")], middleware: [mark("own")] },
      ],
    });
    const { run } = setUp([[task("gated"), task("plain", "own")]], { middleware: [delegation] });
    expect((await run()).__interrupt__).toHaveLength(1);
    const seen = defaultModel.requests.map((each) => [
      each.task,
      each.text.match(/\[\w+\]/g),
      each.tools.includes("mine"),
    ]);
    expect(seen.sort()).toEqual([
      ["gated", ["[general]"], false],
      ["plain", ["[default]", "[own]"], true],
    ]);
  });

  test("a middleware can declare the shared state keys", async () => {
    const { filesValue: files, pinnedSkillsValue: pinnedSkills, skillsMetadataValue: skillsMetadata } = keelson;
    const route = createMiddleware({
      name: "Route",
      stateSchema: new StateSchema({ files, pinnedSkills, skillsMetadata }),
      beforeAgent: () => ({ files: { "/skills/pdf/SKILL.md": SKILL }, pinnedSkills: ["pdf"], skillsMetadata: null }),
    });
    const { run, requests } = setUp(["done"], { skills: ["/skills/"], middleware: [route] });
    await run();
    expect(requests[0].text).toContain("Fill it in.");
  });

  test("isSandboxBackend says of our backends what theirs says of its own", () => {
    const verdicts = (lib) => {
      const shell = new lib.LocalShellBackend({ rootDir: tempFolder() });
      const all = [shell, new lib.StateBackend(), new lib.FilesystemBackend()];
      return [...all, ...all.map((each) => new lib.CompositeBackend(each, {})), null, "id"].map(lib.isSandboxBackend);
    };
    expect(verdicts(keelson)).toEqual(verdicts(deepagents));
    expect(verdicts(keelson)).toContain(true);
  });

  test("resolveBackend gives a tool a backend to write through", async () => {
    const backend = () => new keelson.StateBackend();
    const keep = spyTool("keep", async (_, runtime) =>
      (await keelson.resolveBackend(backend, runtime)).write("/a", "x"),
    );
    const { files } = await setUp([[toolCall("keep")], "done"], { backend, tools: [keep] }).run();
    expect(files["/a"].content).toBe("x");
  });

  test("parseSkillMetadata reads what theirs does, however the file was saved", () => {
    const path = join(tempFolder(), "pdf/SKILL.md");
    mkdirSync(join(path, ".."));
    const text = SKILL.replace("---\nFill", "license: MIT\nallowed-tools: Read Bash\nmetadata:\n  by: ann\n---\nFill");
    writeFileSync(path, text);
    const expected = deepagents.parseSkillMetadata(path, "user");
    expect(expected.name).toBe("pdf");
    for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
      writeFileSync(path, saved);
      expect(keelson.parseSkillMetadata(path, "user")).toEqual(expected);
    }

    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    writeFileSync(path, "No front matter.");
    expect([path, `${path}x`].map((each) => keelson.parseSkillMetadata(each, "user"))).toEqual([null, null]);
    expect(warn).toHaveBeenCalledTimes(2);
  });

  test("ConfigurationError matches a mistake in the options, and no other error", () => {
    expect(() => setUp([], { tools: [spyTool("ls")] })).toThrow(keelson.ConfigurationError);
    expect(keelson.ConfigurationError.isInstance(new keelson.KeelsonError("THREAD_BUSY", ""))).toBe(false);
  });

  test("the agent has the members of theirs", () => {
    const model = scriptedModel([]);
    const theirs = deepagents.createDeepAgent({ model });
    const members = [...Object.keys(theirs), ...Object.getOwnPropertyNames(Object.getPrototypeOf(theirs))];
    const ours = keelson.createDeepAgent({ model });
    expect(members.filter((name) => !(name in ours))).toEqual(["drawMermaidPng"]);
  });
});
