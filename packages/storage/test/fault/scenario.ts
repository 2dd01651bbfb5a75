import assert from "node:assert/strict";

/** What one start of the victim is told. */
export interface Life {
  place: string;
  log: string;
  /** It dies at this count of the points around its writes, effects and model calls. */
  killAt?: number;
  /** Its parent kills it soon after that point, at whatever it is then doing. */
  byParent?: boolean;
  /** A new message to send, in place of resuming. */
  nudge?: string;
  /** The steering to send, each at a count of the points, without waiting for it. */
  steering: { text: string; at: number; withdraw: boolean }[];
}

export const INPUTS = ["job-1", "job-2"];

const pay = (ms) => ["pay", { ms }];
const look = ["look", { ms: 1 }];
const deploy = ["deploy", { ms: 1 }];
const write = ["write_file", (id) => ({ file_path: `/${id}`, content: id.repeat(60) })];
const task = (kind) => [
  "task",
  (id) => ({ subagent_type: "general-purpose", description: `${kind}-${id.replaceAll("_", "-")}` }),
];

/** The turns of each kind of request. */
const TURNS = {
  job: [
    [pay(1), pay(6), look, ["write_todos", { todos: [{ content: "Ship", status: "in_progress" }] }]],
    [task("careful"), task("quick"), pay(3)],
    [deploy, write],
  ],
  careful: [[pay(2), write], [deploy]],
  quick: [[pay(1), look, write]],
  nudge: [[pay(1), write]],
};

/** A call's id names its request and its turn, so the last message that is not steering is all that the model needs. */
export function reply(messages) {
  const last = messages.findLast(({ text }) => !text.startsWith("steer-"));
  if (last.type === "ai" || last.additional_kwargs.lc_source) return "Noted.";
  const [request, turn = -1] = (last.tool_call_id ?? last.text).split("_");
  const calls = TURNS[request.split("-")[0]][Number(turn) + 1];
  const toCall = ([name, args], index) => {
    const id = `${request}_${Number(turn) + 1}_${index}`;
    return { id, name, args: typeof args === "function" ? args(id) : args, type: "tool_call" };
  };
  return calls?.map(toCall) ?? `${request} is done`;
}

/** Every call is followed by its one result, in call order, and there are no other results. */
export function checkTranscript(messages) {
  const seen = new Set();
  let open = [];
  for (const message of messages) {
    if (message.type === "tool") assert.equal(message.tool_call_id, open.shift(), "a result is out of place");
    else {
      assert.deepEqual(open, [], "calls have no result");
      open = (message.tool_calls ?? []).map(({ id }) => id);
      for (const id of open) assert.ok(!seen.has(id) && seen.add(id), `call ${id} appears twice`);
    }
  }
  assert.deepEqual(open, [], "calls have no result");
}
