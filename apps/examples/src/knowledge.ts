// Skills and memory on disk: the agent reads a skill, records a preference, and has it in a new thread.
import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDeepAgent, FilesystemBackend } from "keelson";
import { scriptedEndpoint, toolCall } from "keelson/testing";

const rootDir = await mkdtemp(join(tmpdir(), "keelson-knowledge-"));
await mkdir(join(rootDir, ".agents/skills/release-notes"), { recursive: true });
await writeFile(join(rootDir, "AGENTS.md"), "- Write in British English.\n");
await writeFile(
  join(rootDir, ".agents/skills/release-notes/SKILL.md"),
  `---
name: release-notes
description: Use when: the user asks for release notes.
---
Put breaking changes first.
`,
);

const server = await scriptedEndpoint([
  [toolCall("read_file", { file_path: "/.agents/skills/release-notes/SKILL.md" })],
  [toolCall("edit_file", { file_path: "/AGENTS.md", old_string: "English.", new_string: "English.\n- No emoji." })],
  "Breaking: the colour option is gone.",
  "Hello.",
]);
process.env.DEEPSEEK_BASE_URL = server.baseURL;
process.chdir(rootDir);

// #region agent
const agent = createDeepAgent({
  model: "deepseek:deepseek-flash",
  backend: new FilesystemBackend({ rootDir: "." }),
  skills: ["/.agents/skills"],
  memory: ["/AGENTS.md"],
});
await agent.invoke({ messages: "Write the release notes. Never use emoji." });
// #endregion

const { skillsMetadata } = await agent.invoke({ messages: "Hello." });
const [first, afterReading, , nextThread] = server.requests.map(({ text }) => text);
console.log(server.requests.at(-1)?.messages[0]?.content);

assert.equal(skillsMetadata?.[0]?.description, "Use when: the user asks for release notes.");
assert.doesNotMatch(String(first), /breaking changes first/);
assert.match(String(afterReading), /breaking changes first/);
assert.match(String(nextThread), /No emoji/);
assert.match(await readFile(join(rootDir, "AGENTS.md"), "utf8"), /No emoji/);
await server.close();
process.chdir(tmpdir());
await rm(rootDir, { recursive: true });
