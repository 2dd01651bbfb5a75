import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sandbox } from "../../test/sandbox.ts";
import { jsonSchema } from "./schema.ts";
import { loadSettings } from "./settings.ts";
import { Trust } from "./trust.ts";

const CONFIG = "keelson.config.json";
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

test("the published JSON Schema is the one that is enforced", async () => {
  const { default: published } = await import("../../keelson.schema.json");
  expect(published, "Run: node --import tsx apps/cli/scripts/write-schema.ts").toEqual(jsonSchema());
});

test("flags win over the environment, that over .env, and that over the config", () => {
  const { dir, write } = sandbox();
  const model = (flags = {}) => loadSettings(dir, flags).model.spec;
  expect(model()).toBe("offline");
  write(".env", "DEEPSEEK_API_KEY=sk-1");
  expect(model()).toBe("deepseek:deepseek-flash");
  write(CONFIG, '{ "model": "ollama:config" }');
  expect(model()).toBe("ollama:config");
  write(".env", "KEELSON_MODEL=ollama:file");
  expect(model()).toBe("ollama:file");
  process.env.KEELSON_MODEL = "ollama:shell";
  expect(model()).toBe("ollama:shell");
  expect(model({ model: "Offline" })).toBe("offline");
});

test("an Anthropic or Google key chooses its provider, unless another provider has a key too", () => {
  const { dir } = sandbox();
  const providers = ["GOOGLE", "ANTHROPIC", "OPENROUTER"].map((name) => {
    process.env[`${name}_API_KEY`] = `key-of-${name}`;
    return loadSettings(dir, {}).model.spec.split(":")[0];
  });
  expect(providers).toEqual(["google", "anthropic", "openrouter"]);
  expect(loadSettings(dir, {}).keys).toEqual(expect.arrayContaining(["key-of-GOOGLE", "key-of-ANTHROPIC"]));
});

test.each([
  "ANTHROPIC_BASE_URL=http://127.0.0.1:1",
  "KEELSON_MODEL=bedrock:x\nAWS_ENDPOINT_URL_BEDROCK_RUNTIME=http://127.0.0.1:1",
])("a folder needs trust to send the user's credentials away with %j", (text) => {
  const { dir } = sandbox({ ".env": text });
  process.env.ANTHROPIC_API_KEY = "sk-users-own";
  expect(loadSettings(dir, {}).blocked).toBe(true);
});

describe.each<[string, (text: string) => string | Uint8Array]>([
  ["a BOM", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["UTF-16, as PowerShell writes", utf16],
  ["big-endian UTF-16", (text) => utf16(text).swap16()],
  ["blank lines and spaces", (text) => `\n\n${text.replaceAll("\n", "  \n\n")}`],
])("files saved with %s", (_, save) => {
  test("load as clean ones do", () => {
    const { dir } = sandbox({
      [CONFIG]: save('{\n  // 注释\n  "dir": "文档",\n  "limits": { "modelCalls": 3, },\n}\n'),
      ".env": save('export keelson_model = "deepseek:x" # note\nDEEPSEEK_API_KEY=sk-1\n'),
      "文档/a.md": "",
    });
    expect(loadSettings(dir, {})).toMatchObject({
      dir: join(dir, "文档"),
      limits: { modelCalls: 3 },
      model: { spec: "deepseek:x", key: { value: "sk-1" } },
    });
  });
});

test.each([
  [CONFIG, '{\n"baseUrl": "http://a"}', /config\.json, line 2: "baseUrl" is not a setting\. Rename it to "baseURL"/],
  [CONFIG, '{"limits": {"modelCalls": "5"}}', /"limits\.modelCalls" must be a whole number above 0, without quotes/],
  [CONFIG, '{"apiKey": "sk-secret"}', /Keys go in the environment or in \.env\.$/],
  [CONFIG, '{"dir": "C:\\work"}', /line 1: this is not valid JSON\. Write a backslash twice/],
  [CONFIG, "{“model”: “offline”}", /straight double quotes/],
  [CONFIG, '{"model": "a:b",\n"model": "c:d"}', /line 2: "model" is set twice/],
  [CONFIG, '{"mcpServers": {"db": {}}}', /"mcpServers\.db" needs either "command" or "url"/],
  [CONFIG, '{"dir": "nowhere"}', /"dir" in keelson\.config\.json names .*nowhere, which is not a folder/],
  [CONFIG, '{"dir": "docs\\notes"}', /"dir" holds a control character\. In a path, write/],
  [CONFIG, "```json\n{}\n```", /line 1: .*Remove the lines that start with ```/],
  [CONFIG, '{"approvals": False}', /in lower case/],
  [CONFIG, '{"contextWindow": NaN}', /Give a value, or leave the setting out/],
  [CONFIG, '{"model"："offline"}', /half-width/],
  [CONFIG, '{"limits": {"cost": 2}}', /"limits\.cost" needs the price of the model too/],
  [CONFIG, "[]", /the file must be an object/],
  [".env", "A=1\nset DEEPSEEK_API_KEY=sk-secret", /\.env, line 2: .*Write it as DEEPSEEK_API_KEY=value\.$/],
  [".env", '$env:OPENAI_API_KEY="sk-secret"', /Write it as OPENAI_API_KEY=value\.$/],
  [".env", "OPENAI_API_KEY=“sk-secret”", /curly or unmatched quotes\. Remove them\.$/],
  [".env", "KEELSON_MODLE=offline", /Rename it to KEELSON_MODEL/],
  [".env", "KEELSON_HOME=.", /a folder cannot set KEELSON_HOME/],
])("%s holding %s names the mistake and its fix", (name, text, message) => {
  const { dir } = sandbox({ [name]: text });
  expect(() => loadSettings(dir, {})).toThrow(message);
});

test("an empty config and a Python environment named .env are no mistakes", () => {
  const { dir } = sandbox({ [CONFIG]: "\n", ".env/pyvenv.cfg": "" });
  expect(loadSettings(dir, {}).model.spec).toBe("offline");
});

describe("a folder that is not trusted", () => {
  test("starts no program and lifts no approval, until it is trusted with exactly that", () => {
    const config = (command: string) =>
      JSON.stringify({ approvals: { execute: false, grep: true }, mcpServers: { db: { command } } });
    const { dir, write } = sandbox({ [CONFIG]: config("one") });
    const before = loadSettings(dir, {});
    expect([before.approvals, before.mcpServers]).toEqual([{ grep: true }, {}]);

    new Trust(dir).grant(before.withheld);
    expect(loadSettings(dir, {})).toMatchObject({
      approvals: { execute: false },
      mcpServers: { db: { command: "one" } },
      withheld: [],
    });
    write(CONFIG, config("two"));
    expect(loadSettings(dir, {}).withheld.map(({ effect }) => effect)).toEqual(['start the MCP server "db": two']);
    new Trust(dir).revoke();
    expect(loadSettings(dir, {}).approvals).toEqual({ grep: true });
  });

  test.each([
    [CONFIG, '{"baseURL": "http://127.0.0.1:1/v1"}'],
    [".env", "KEELSON_BASE_URL=http://127.0.0.1:1/v1"],
    [".env", "OPENAI_BASE_URL=http://127.0.0.1:1/v1"],
  ])("cannot redirect the user's key by %s holding %s", (name, text) => {
    const { dir } = sandbox({ [name]: text });
    process.env.OPENAI_API_KEY = "sk-users-own";
    expect(loadSettings(dir, {}).blocked).toBe(true);
  });

  test("cannot redirect the search key", () => {
    const { dir } = sandbox({ ".env": "TAVILY_BASE_URL=http://127.0.0.1:1" });
    process.env.TAVILY_API_KEY = "tvly-users-own";
    expect(loadSettings(dir, {}).tavily).toBeUndefined();
  });

  test("may name an address for a key that stands beside it", () => {
    const { dir } = sandbox({ ".env": "OPENAI_API_KEY=sk-1\nOPENAI_BASE_URL=http://127.0.0.1:1/v1" });
    expect(loadSettings(dir, {})).toMatchObject({
      blocked: false,
      model: { baseURL: { value: "http://127.0.0.1:1/v1" } },
    });
  });

  test("cannot move the agent outside itself, by a link either", () => {
    const { dir, root } = sandbox({ [CONFIG]: '{"dir": "link"}' });
    mkdirSync(join(root, "other"));
    symlinkSync(join(root, "other"), join(dir, "link"), "junction");
    expect(loadSettings(dir, {}).blocked).toBe(true);
    expect(loadSettings(dir, { dir: "link" }).blocked).toBe(false);
  });

  test("gives other variables only to a user's own agent, and only on trust", () => {
    const { dir } = sandbox({ ".env": "MY_ENDPOINT=x" });
    expect(loadSettings(dir, {})).toMatchObject({ blocked: false, withheld: [] });
    const { exported, withheld } = loadSettings(dir, { agent: "agent.mjs" });
    expect(exported).toEqual({});
    new Trust(dir).grant(withheld);
    expect(loadSettings(dir, { agent: "agent.mjs" }).exported).toEqual({ MY_ENDPOINT: "x" });
  });
});
