import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { startCommand } from "../test/command.ts";
import { tempFolder, until } from "../test/kit.ts";
import { ledgerOf } from "../test/ledger.ts";

test("across two server processes, a late answer is refused and told how the first one went", async () => {
  const folder = tempFolder();
  const agent = fileURLToPath(new URL("../test/asking-agent.ts", import.meta.url));
  const start = () => startCommand(folder, ["serve", "--agent", agent, "--db", "threads.db", "--port", "0"]).ready();
  const [one, two] = await Promise.all([start(), start()]);
  const post = async (url, body) => (await fetch(url, { method: "POST", body: JSON.stringify(body) })).json();
  const settled = (url) =>
    until(async () => {
      const view = await (await fetch(`${url}/threads/t/view`)).json();
      return view.status !== "busy" && view;
    });
  const decide = (url, { pauses: [{ key }] }, type) =>
    post(`${url}/threads/t/answers`, { answers: { [key]: { decisions: [{ type }] } }, sent_by: url });

  await post(`${one}/threads`, { thread_id: "t" });
  await post(`${one}/threads/t/messages`, { id: "m", text: "Pay" });
  const first = await settled(two);
  await decide(one, first, "approve");
  const second = await settled(two);
  expect(await decide(two, first, "reject")).toMatchObject({ code: "ALREADY_ANSWERED" });
  expect(second.answered).toMatchObject([{ sent_by: one, decisions: [{ name: "pay", type: "approve" }] }]);

  const replies = await Promise.all([decide(one, second, "reject"), decide(two, second, "approve")]);
  expect(replies.filter(({ run_id }) => run_id)).toHaveLength(1);
  expect((await settled(one)).status).toBe("idle");
  expect(ledgerOf(folder)).toEqual([{ paid: 0 }, ...(replies[1].run_id ? [{ paid: 1 }] : [])]);
});
