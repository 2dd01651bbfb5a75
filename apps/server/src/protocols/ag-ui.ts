import { isRefusal } from "../http/errors.ts";
import { type Call, parse } from "../http/router.ts";
import { HEARTBEAT, streamReply } from "../http/run-replies.ts";
import { failureOf } from "../log.ts";
import { follow } from "../runs/follow.ts";
import { submit } from "../runs/submit.ts";
import { agentOf } from "../service.ts";
import { requireOwnOrNone } from "../threads.ts";
import { AgUiEvents } from "./ag-ui-events.ts";
import { runAgentInput, toRun } from "./ag-ui-input.ts";
import { readLogged, storedValues } from "./logged.ts";

const frames = (events: Iterable<object>): string =>
  [...events].map((each) => `data: ${JSON.stringify(each)}\n\n`).join("");

async function start(call: Call): Promise<Response> {
  const { service, caller } = call;
  const input = parse(runAgentInput, call.body);
  const { threadId: thread_id, runId } = input;
  const assistant_id = call.param("assistant_id");
  await requireOwnOrNone(service, caller, thread_id);
  const held = await storedValues(service, { thread_id, assistant_id, ending: null });
  const { body, frontEnd } = await toRun(agentOf(service, assistant_id), input, held);
  const run = await submit(service, caller, thread_id, { ...body, assistant_id }, "stream", { frontEnd });

  const events = new AgUiEvents(input, held);
  async function* pieces(signal: AbortSignal): AsyncGenerator<string> {
    yield frames([{ type: "RUN_STARTED", threadId: thread_id, runId }]);
    for await (const logged of follow(service, run, -1, signal)) {
      let text = logged.length === 0 ? HEARTBEAT : "";
      for (const each of logged) {
        if (each.event === "end") {
          const values = await storedValues(service, (await service.runs.get(run.run_id)) ?? run);
          text += frames(events.snapshots(values));
        }
        text += frames(events.of(readLogged(each)));
      }
      if (text) yield text;
      if (logged.at(-1)?.event === "end") return;
    }
    const message = "The server is shutting down. The run goes on when it is back.";
    if (call.closed.aborted) yield frames([{ type: "RUN_ERROR", code: "SHUTTING_DOWN", message }]);
  }
  // Closing the connection is AG-UI's only way to cancel.
  return streamReply(call, pieces, run);
}

/** One run over AG-UI. A refused input is a `RUN_ERROR`, and starts nothing. */
export async function runAgUi(call: Call): Promise<Response> {
  try {
    return await start(call);
  } catch (thrown) {
    const { error: code, message } = failureOf(thrown);
    if (!isRefusal(code)) throw thrown;
    return call.http.body(frames([{ type: "RUN_ERROR", code, message }]), 200, { "Content-Type": "text/event-stream" });
  }
}
