export { beginsCall, callFields, continuedBy, joinCalls } from "./calls.ts";
export { type Exchange, exchangeWith } from "./exchange.ts";
export { fieldsOf, withFields } from "./message.ts";
export type { Target } from "./rules.ts";
export { targetOf } from "./target.ts";
export { fitTools } from "./tools.ts";
