export { combinable, optionsOf, union, warnOfNoEffect } from "./combine.ts";
export { buildStack, checkList, replaceByName } from "./fill.ts";
export { isGuard, isInherited, renamed, runsBeside, SUBAGENT_GUARD } from "./roles.ts";
