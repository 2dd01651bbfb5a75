import { checkCount } from "@keelson/common";
import { type AgentInfo, KeelsonError, type Runtime, type State, type Usage } from "@keelson/engine";

export interface CallLimits {
  /** Calls for one input, across its pauses and resumes. */
  runLimit?: number;
  /** Calls over the life of the thread. */
  threadLimit?: number;
}

interface Call {
  state: State;
  runtime: Runtime;
}

/** The calls made so far. Usage shows a call only after it starts, so parallel calls also reserve theirs here. */
interface Account {
  run: number;
  thread: number;
  /** The subagents whose calls from before a resume are counted. */
  seen: Set<string>;
}

/** The checkpoint namespace of the subagent that a node belongs to. */
function taskNamespace({ configurable }: Runtime): string {
  return String(configurable.checkpoint_ns).replace(/\|[^|]*$/, "");
}

/**
 * Counts calls against a limit. The highest agent that holds the limit has the account, and all below it draw on
 * that. The root has one for its thread, and a subagent one for each task.
 */
export class CallBudget {
  readonly #limits: Required<CallLimits>;
  readonly #count: (usage: Usage) => number;
  readonly #holders = new WeakSet<AgentInfo>();

  constructor(owner: string, limits: CallLimits, count: (usage: Usage) => number) {
    const { runLimit = Infinity, threadLimit = Infinity } = limits;
    checkCount("runLimit", runLimit);
    checkCount("threadLimit", threadLimit);
    if (limits.runLimit === undefined && limits.threadLimit === undefined) {
      throw new KeelsonError("INVALID_OPTION", `${owner} needs a runLimit, a threadLimit or both.`);
    }
    this.#limits = { runLimit, threadLimit };
    this.#count = count;
  }

  addHolder(agent: AgentInfo): void {
    this.#holders.add(agent);
  }

  #heldByRoot({ spec: { parent } }: AgentInfo): boolean {
    return !parent || (this.#holders.has(parent) && this.#heldByRoot(parent));
  }

  /** The account that a call draws on, brought up to date with what has been stored. */
  open({ state, runtime }: Call): Account {
    const accounts = runtime.shared(this, () => new Map<string, Account>());
    const ofRoot = this.#heldByRoot(runtime.agent);
    const own = ofRoot ? "" : taskNamespace(runtime);
    const above = [...accounts].find(([namespace]) => namespace && own.startsWith(`${namespace}|`))?.[1];
    if (above) {
      const earlier = above.seen.has(own) ? 0 : this.#count(state.usage);
      above.seen.add(own);
      return Object.assign(above, { run: above.run + earlier, thread: above.thread + earlier });
    }
    const account = accounts.get(own) ?? { run: 0, thread: 0, seen: new Set() };
    const usage = ofRoot ? runtime.usage() : { run: state.usage, thread: state.usage };
    account.run = Math.max(account.run, this.#count(usage.run));
    account.thread = Math.max(account.thread, this.#count(usage.thread));
    accounts.set(own, account);
    return account;
  }

  /** Takes one call, or else says which limit is spent. */
  take(call: Call): string | undefined {
    const account = this.open(call);
    const { runLimit, threadLimit } = this.#limits;
    if (account.run >= runLimit) return `${runLimit} for this run`;
    if (account.thread >= threadLimit) return `${threadLimit} for this thread`;
    account.run++;
    account.thread++;
    return undefined;
  }
}
