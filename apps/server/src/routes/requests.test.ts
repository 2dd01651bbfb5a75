import { expect, test } from "vitest";
import { clientOf, say, serve } from "../../test/kit.ts";

test("a thread's owner, and nobody else, reads its requests", async () => {
  const authenticate = ({ headers }: Request) => ({ owner: headers.get("x-user") as string });
  const { url, json, send } = await serve({ systemPrompt: "Be brief." }, { authenticate });
  const [ann, bob] = [{ "x-user": "ann" }, { "x-user": "bob" }];
  await clientOf(url, { defaultHeaders: ann }).runs.wait("t", "agent", {
    input: say("call ls"),
    ifNotExists: "create",
  });

  const listed = await json("GET", "/threads/t/requests", undefined, ann);
  expect(listed).toMatchObject({ requests: [{ number: 1, calls: [{ name: "ls" }] }, { number: 2 }], unrecorded: 0 });
  expect(JSON.stringify(listed)).not.toContain("Be brief.");
  const { request, previous } = await json("GET", "/threads/t/requests/2", undefined, ann);
  expect(request.messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "tool"]);
  expect(previous.messages[0].content).toContain("Be brief.");

  for (const [path, user] of [
    ["", bob],
    ["/1", bob],
    ["/3", ann],
    ["/x", ann],
  ]) {
    expect((await send("GET", `/threads/t/requests${path}`, undefined, user)).status).toBe(404);
  }
});
