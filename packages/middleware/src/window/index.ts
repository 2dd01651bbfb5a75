export { estimateTokens, takeTokens } from "@keelson/providers";
export { fixedTokens, messageTokens, sumTokens, toolTokens } from "./tokens.ts";
export { contextWindowOf, type LearnedWindow, provenWindowOf } from "./window.ts";
