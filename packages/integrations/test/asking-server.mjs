// A server from the official SDK whose tools ask the user. It serves stdio, in the protocol that its argument names.
const INFO = { name: "shop", version: "1.0.0" };
const FORM = {
  message: "What would you like?",
  requestedSchema: {
    type: "object",
    properties: {
      size: {
        type: "string",
        title: "Size",
        oneOf: [
          { const: "s", title: "Small" },
          { const: "l", title: "Large" },
        ],
      },
      count: { type: "integer", minimum: 1 },
      gift: { type: "boolean" },
    },
    required: ["size", "count"],
  },
};
const PAGE = { message: "Pay for it.", url: "https://shop.example/pay" };

let orders = 0;
function report({ action, content }) {
  if (content) orders++;
  return { content: [{ type: "text", text: JSON.stringify({ action, content, orders }) }] };
}

if (process.argv[2] === "current") {
  const { McpServer, inputRequired } = await import("@modelcontextprotocol/server");
  const { serveStdio } = await import("@modelcontextprotocol/server/stdio");
  const asks =
    (question) =>
    ({ mcpReq: { inputResponses } }) =>
      inputResponses?.answer ? report(inputResponses.answer) : inputRequired({ inputRequests: { answer: question } });
  serveStdio(() => {
    const server = new McpServer(INFO);
    server.registerTool("order", {}, asks(inputRequired.elicit(FORM)));
    server.registerTool("pay", {}, asks(inputRequired.elicitUrl(PAGE)));
    return server;
  });
} else {
  const { McpServer } = await import("@modelcontextprotocol/sdk/server/mcp.js");
  const { StdioServerTransport } = await import("@modelcontextprotocol/sdk/server/stdio.js");
  const server = new McpServer(INFO);
  const asks = (question) => async () => report(await server.server.elicitInput(question));
  server.registerTool("order", {}, asks(FORM));
  server.registerTool("pay", {}, asks({ ...PAGE, mode: "url", elicitationId: "1" }));
  await server.connect(new StdioServerTransport());
}
