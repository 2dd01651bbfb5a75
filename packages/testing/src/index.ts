export * from "./backend-conformance.ts";
export { type Recording, recordingOf, replay } from "./replay/index.ts";
export * from "./scripted-endpoint.ts";
export type { Script, ScriptedModel, ScriptedModelOptions, ScriptedReply, ScriptedRequest } from "./scripted-model.ts";
export { scriptedModel, toolCall } from "./scripted-model.ts";
export { testMiddleware } from "./test-middleware.ts";
