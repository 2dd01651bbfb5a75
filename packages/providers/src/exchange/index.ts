export { callsOf, fieldsOf, textOf, withFields } from "../rules/message.ts";
export type { Target } from "../rules/rules.ts";
export { declarationOf, fitTools } from "../rules/tools.ts";
export { beginsCall, callFields, continuedBy, joinCalls } from "./calls.ts";
export { type Exchange, exchangeWith } from "./exchange.ts";
export { targetOf } from "./target.ts";
