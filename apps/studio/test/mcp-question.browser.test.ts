import { join } from "node:path";
import { createDeepAgent } from "keelson";
import { mcpTools } from "keelson/mcp";
import { scriptedModel, toolCall } from "keelson/testing";
import { onTestFinished, test } from "vitest";
import { button, open, picture, see, send } from "./stage.ts";

test("an MCP server's form is answered a field at a time", async () => {
  const args = [join(import.meta.dirname, "../../../packages/integrations/test/asking-server.mjs"), "current"];
  const mcp = await mcpTools({ mcpServers: { shop: { command: process.execPath, args } }, elicitation: true });
  onTestFinished(mcp.close);
  const model = scriptedModel(({ results: [said] }) =>
    said ? `Ordered ${Object.values(JSON.parse(said).content).join(" and ")}.` : [toolCall("shop__order")],
  );
  const { page, talk } = await open(createDeepAgent({ model, tools: mcp.tools }));
  await send(page, "Order");
  const card = (field) => page.locator("section.card", { hasText: field });
  await button(card("Size"), "Large").click();
  await picture(page, "mcp-question");
  await card("count").getByRole("textbox").fill("2");
  await button(card("count"), "Answer").click();
  await button(card("gift"), "Skip").click();
  await see(talk, "Ordered l and 2.");
});
