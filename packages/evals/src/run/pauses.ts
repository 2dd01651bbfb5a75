import { isRecord } from "@keelson/common";
import { approvalsIn, type Decision, type PendingApproval } from "@keelson/middleware/human-in-the-loop";
import { Command, type Interrupt } from "@langchain/langgraph";
import type { Call, EvalCase } from "../contract/definition.ts";

/** Answers the pauses of one trial as its case says. */
export class Pauses {
  readonly asked: Call[] = [];
  readonly #approvals: EvalCase["approvals"];
  readonly #answers: unknown[];

  constructor({ approvals, answers = [] }: EvalCase) {
    this.#approvals = approvals;
    this.#answers = [...answers];
  }

  /** Throws for a pause that the case did not foresee, which is never approved by default. */
  resume(interrupts: readonly Interrupt<unknown>[]): Command {
    return new Command({ resume: Object.fromEntries(interrupts.map((each) => [each.id, this.#answer(each)])) });
  }

  #answer(interrupt: Interrupt<unknown>): unknown {
    const { value } = interrupt;
    const decisions = approvalsIn(interrupt).map((call) => this.#decide(call));
    if (decisions.length > 0) return isRecord(value) && value.actionRequests ? { decisions } : decisions[0];
    if (this.#answers.length > 0) return this.#answers.shift();
    throw new Error(`The agent paused with ${JSON.stringify(value)}, and the case has no more answers.`);
  }

  #decide(call: PendingApproval): Decision {
    const { name, args } = call;
    const rule = this.#approvals;
    this.asked.push({ name, args });
    const given = typeof rule === "function" ? rule(call) : typeof rule === "object" ? rule[name] : rule;
    if (!given) throw new Error(`The agent asked to call ${name}, and the case's approvals do not cover that.`);
    return typeof given === "string" ? { type: given } : given;
  }
}
