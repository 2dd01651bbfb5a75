import { randomUUID } from "node:crypto";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { InvalidGrantError, InvalidTokenError } from "@modelcontextprotocol/sdk/server/auth/errors.js";
import { requireBearerAuth } from "@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js";
import { getOAuthProtectedResourceMetadataUrl, mcpAuthRouter } from "@modelcontextprotocol/sdk/server/auth/router.js";
import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { serve } from "./kit.ts";
import { INFO, withTools } from "./mcp-server.mjs";

/** An MCP server behind the official SDK's OAuth routes, which check the client, the redirect and PKCE. Its user agrees at once. */
export async function guardedServer() {
  const app = createMcpExpressApp();
  const { url: origin } = await serve(app);
  const resourceServerUrl = new URL("/mcp", origin);
  const [clients, codes, access, refresh] = [new Map(), new Map(), new Set(), new Set()];
  const grants: string[] = [];
  const issue = (grant, isValid) => {
    if (!isValid) throw new InvalidGrantError("That was used already.");
    const tokens = { access_token: randomUUID(), refresh_token: randomUUID(), token_type: "bearer" };
    grants.push(grant);
    access.add(tokens.access_token);
    refresh.add(tokens.refresh_token);
    return tokens;
  };
  const provider: any = {
    clientsStore: {
      getClient: (id) => clients.get(id),
      registerClient: (client) => clients.set(client.client_id, client) && client,
    },
    async authorize(_, { codeChallenge, redirectUri, state }, response) {
      const code = randomUUID();
      codes.set(code, codeChallenge);
      response.redirect(`${redirectUri}?${new URLSearchParams({ code, state })}`);
    },
    challengeForAuthorizationCode: async (_, code) => codes.get(code),
    exchangeAuthorizationCode: async (_, code) => issue("code", codes.delete(code)),
    exchangeRefreshToken: async (_, token) => issue("refresh", refresh.delete(token)),
    async verifyAccessToken(token) {
      if (!access.has(token)) throw new InvalidTokenError("The token has expired.");
      return { token, clientId: "any", scopes: [], expiresAt: Date.now() / 1000 + 60 };
    },
  };
  app.use(mcpAuthRouter({ provider, issuerUrl: new URL(origin), resourceServerUrl }));
  const resourceMetadataUrl = getOAuthProtectedResourceMetadataUrl(resourceServerUrl);
  app.all("/mcp", requireBearerAuth({ verifier: provider, resourceMetadataUrl }), (request, response) => {
    const server = withTools(new McpServer(INFO));
    server.registerTool("whoami", {}, () => ({
      content: [{ type: "text", text: `You sent ${request.headers.authorization}` }],
    }));
    return toNodeHandler(createMcpHandler(() => server))(request, response, request.body);
  });
  return { url: resourceServerUrl.href, clients, access, refresh, grants };
}
