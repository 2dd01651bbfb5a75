import { createDeepAgent } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { button, open, say, see, send, violations } from "./stage.ts";

test("a turn opens its request: tokens, who changed what, the difference, and where the prefix broke", async () => {
  const counter = {
    name: "CounterMiddleware",
    wrapModelCall: (request, handler) =>
      handler({
        ...request,
        systemPrompt: `${request.systemPrompt}\n<b>${request.messages.length} messages so far</b>`,
      }),
  };
  const model = scriptedModel([say("", toolCall("ls", { path: "/" })), say("The folder is empty.")]);
  const { page, talk } = await open(createDeepAgent({ model, systemPrompt: "Be brief.", middleware: [counter] }));
  await send(page, "What is here?");
  await see(talk, "The folder is empty.");
  const region = (name) => page.getByRole("region", { name, exact: true });

  await button(talk, "Show the request").last().click();
  await see(region("Request"), "Request 2 · Agent");
  await see(region("Tokens"), "The provider counted 900.");
  expect(await region("Tokens").innerText()).toMatch(/Tools\s+[1-9].*Tool results\s+[1-9]/s);
  expect(await region("Middleware").innerText()).toMatch(
    /CounterMiddleware\s+added 25 characters to the system prompt/,
  );
  expect(await region("Difference").innerText()).toMatch(
    /broke at the system prompt.*- <b>1 messages.*\+ <b>3 messages.*Message 2: assistant\s+added.*Message 3: tool\s+added/s,
  );
  await button(region("Contents"), "Message 1: user").click();
  await see(region("Contents"), "What is here?");
  expect(await violations(page)).toEqual([]);

  await button(talk, "Show the request").first().click();
  await see(region("Request"), "Request 1 · Agent");
  await button(page, "All requests").click();
  expect(await region("Requests").innerText()).toMatch(/2\. Agent.*prefix broke.*1\. Agent.*ls/s);
});
