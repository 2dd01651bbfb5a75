import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import { UsageError } from "../exit.ts";
import type { AgentFlags } from "../flags.ts";
import { privilegeOf } from "./allowed-commands.ts";
import { resolvePath } from "./home.ts";
import { KEY_VARIABLES, Layers, type Setting } from "./layers.ts";
import { chooseModel, type ModelChoice } from "./model-choice.ts";
import type { Config, McpServer } from "./schema.ts";
import { type Privilege, Trust } from "./trust.ts";

export interface Settings
  extends Pick<
    Config,
    "contextWindow" | "modelTimeout" | "limits" | "shell" | "approvals" | "mcpServers" | "toolSearch" | "citations"
  > {
  price?: Config["price"] | Config["prices"];
  /** Where the settings files are. */
  folder: string;
  /** Where the agent works. */
  dir: string;
  model: ModelChoice;
  plan: boolean;
  agentFile?: string;
  tavily?: { apiKey: string; baseURL?: string };
  /** Absent if fetching is turned off. */
  fetch?: { allow: string[] };
  /** False lets the file tools reach the files that hold keys. */
  protectKeys: boolean;
  /** An MCP server's headers or variables stand in keelson.config.json. */
  configHoldsKeys: boolean;
  serverKey?: string;
  /** Every key that is set, to keep out of what tools return. */
  keys: string[];
  /** What .env gives to the user's own agent module. */
  exported: Record<string, string>;
  /** What the folder's files ask for and do not get until the user trusts it. These settings leave it out. */
  withheld: Privilege[];
  /** Going on without it would send the task to a server, or work in a folder, that the user did not mean. */
  blocked: boolean;
}

function workingDir(folder: string, dir: Setting | undefined): string {
  const path = resolvePath(folder, dir?.value ?? ".");
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(path);
  throw new UsageError(`${dir?.origin} names ${path}, which is not a folder. Create it, or name another.`);
}

function isInside(folder: string, path: string): boolean {
  const way = relative(realpathSync(folder), path);
  return !isAbsolute(way) && way.split(/[/\\]/)[0] !== "..";
}

function effectOf(name: string, { command, args = [], env = {}, cwd, url }: McpServer): string {
  if (url) return `connect to the MCP server "${name}" at ${url}`;
  const line = [...Object.keys(env).map((variable) => `${variable}=…`), command, ...args].join(" ");
  return `start the MCP server "${name}"${cwd ? ` in ${cwd}` : ""}: ${line}`;
}

/** Reads the settings of a folder, and gives its own files only what the user has trusted them with. */
export function loadSettings(folder: string, flags: AgentFlags): Settings {
  const layers = new Layers(folder, flags);
  const { config, envFile } = layers;
  const trust = new Trust(folder);
  const withheld: Privilege[] = [];
  const allows = (effect: string, setting?: unknown): boolean => {
    const trusted = trust.has({ effect, setting });
    if (!trusted) withheld.push({ effect, setting });
    return trusted;
  };
  // A file that holds both a key and an address redirects nothing.
  const maySend = (key: Setting | undefined, url: Setting | undefined): boolean =>
    !key || !url?.file || url.file === key.file || allows(`send the key ${key.origin} to ${url.value} (${url.origin})`);

  const model = chooseModel(layers);
  const named = layers.setting("dir");
  const dir = workingDir(folder, named);
  // With no key, Bedrock's package signs its requests with the credentials that it finds on the machine.
  const signsItself = model.viaLangChain && model.provider?.keyRequired === false;
  const key = model.key ?? (signsItself ? { value: "", origin: "of your cloud account" } : undefined);
  const needed = [
    maySend(key, model.baseURL),
    !named?.file || isInside(folder, dir) || allows(`work in ${dir}, outside this folder (${named.origin})`),
  ];

  const [tavilyKey, tavilyURL] = [layers.variable("TAVILY_API_KEY"), layers.variable("TAVILY_BASE_URL")];
  const servers = Object.entries(config.mcpServers ?? {})
    .filter(([name, server]) => !server.disabled && allows(effectOf(name, server), server))
    .map(([name, server]) => [name, { ...server, cwd: resolvePath(folder, server.cwd ?? ".") }]);
  const rules = Object.entries(typeof config.approvals === "object" ? config.approvals : {});
  const approvals = Object.fromEntries(rules.filter(([tool, asks]) => asks || allows(`run ${tool} without asking`)));
  const hosts = (typeof config.fetch === "object" && config.fetch.allow) || [];
  const allow = hosts.filter((host) =>
    allows(`fetch pages from ${host}${host.includes("/") ? "" : " without asking"}, even at a private address`),
  );

  const unset = flags.agent ? Object.entries(envFile).filter(([name]) => !process.env[name]) : [];
  const others = unset.filter(([name]) => !KEY_VARIABLES.includes(name) && !name.startsWith("KEELSON_"));
  const mayExport =
    others.length === 0 || allows(`give your agent ${others.map(([name]) => name).join(", ")} from .env`, others);

  return {
    folder,
    dir,
    model,
    plan: flags.plan ?? false,
    agentFile: flags.agent && resolvePath(folder, flags.agent),
    contextWindow: config.contextWindow,
    toolSearch: config.toolSearch,
    citations: config.citations,
    price: config.prices ?? config.price,
    modelTimeout: config.modelTimeout,
    limits: config.limits,
    shell: { ...config.shell, allow: config.shell?.allow?.filter((rule) => allows(privilegeOf(rule).effect)) },
    protectKeys:
      config.protectKeys !== false || !allows("let the file tools reach .env, the database and the key files"),
    configHoldsKeys: Object.values(config.mcpServers ?? {}).some(
      ({ headers, env }) => Object.keys({ ...headers, ...env }).length > 0,
    ),
    approvals: config.approvals === false && allows("run every tool without asking") ? false : approvals,
    mcpServers: Object.fromEntries(servers),
    tavily:
      tavilyKey && maySend(tavilyKey, tavilyURL) ? { apiKey: tavilyKey.value, baseURL: tavilyURL?.value } : undefined,
    fetch: config.fetch === false ? undefined : { allow },
    serverKey: layers.variable("KEELSON_API_KEY")?.value.trim(),
    keys: keysIn([envFile, process.env]),
    exported: Object.fromEntries(unset.filter((entry) => mayExport || !others.includes(entry))),
    withheld,
    blocked: needed.includes(false) || !mayExport,
  };
}

function keysIn(environments: Record<string, string | undefined>[]): string[] {
  return environments.flatMap((values) => KEY_VARIABLES.flatMap((name) => values[name]?.trim() || []));
}
