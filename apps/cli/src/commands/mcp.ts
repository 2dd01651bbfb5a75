import { mcpLogin, mcpLogout } from "keelson/mcp";
import { UsageError } from "../exit.ts";
import { trustedSettings } from "../settings/ask-trust.ts";
import { homePath } from "../settings/home.ts";
import { Layers } from "../settings/layers.ts";
import { nearest } from "../settings/nearest.ts";
import { openBrowser } from "../terminal/browser.ts";
import { safe, writeLines } from "../terminal/text.ts";

interface LoginFlags {
  clientId?: string;
  scope?: string;
  port?: number;
  open?: boolean;
}

const say = (...lines: string[]): void => writeLines(process.stdout, lines.map(safe));

function serverNamed(name: string): { url: string; headers?: Record<string, string> | undefined } {
  const { mcpServers = {} } = new Layers(process.cwd(), {}).config;
  const server = Object.hasOwn(mcpServers, name) ? mcpServers[name] : undefined;
  if (server?.url) return { ...server, url: server.url };
  if (server) throw new UsageError(`The MCP server "${name}" is a program on this machine, and needs no login.`);
  const meant = nearest(name, Object.keys(mcpServers));
  const advice = meant ? `Did you mean "${meant}"?` : 'Add it under "mcpServers", with its "url".';
  throw new UsageError(`keelson.config.json has no MCP server "${name}". ${advice}`);
}

export async function login(name: string, { open, ...flags }: LoginFlags): Promise<void> {
  const { url, headers = {} } = serverNamed(name);
  if (Object.keys(headers).some((header) => /^authorization$/i.test(header)))
    throw new UsageError(`The MCP server "${name}" has an Authorization header. Remove it to sign in instead.`);
  if (!(await trustedSettings(process.cwd(), {})).mcpServers?.[name])
    throw new UsageError(`The MCP server "${name}" is disabled, or this folder is not trusted with it.`);
  await mcpLogin({
    ...flags,
    url,
    logins: homePath("logins"),
    async open(page) {
      say(`Sign in to "${name}" at this address:`, page);
      if (open && process.stdout.isTTY) await openBrowser(page);
    },
  });
  say(`Signed in to "${name}".`);
}

export async function logout(name: string): Promise<void> {
  const hadLogin = await mcpLogout({ url: serverNamed(name).url, logins: homePath("logins") });
  say(hadLogin ? `The tokens for "${name}" are deleted.` : `You are not signed in to "${name}".`);
}
