import { type Script, type ScriptedModel, scriptedModel } from "keelson/testing";

/** True unless EXAMPLE_MODEL names a real model, such as `deepseek:deepseek-flash`. */
export const scripted = !process.env.EXAMPLE_MODEL;

export function exampleModel(script: Script): string | ScriptedModel {
  return process.env.EXAMPLE_MODEL || scriptedModel(script);
}
