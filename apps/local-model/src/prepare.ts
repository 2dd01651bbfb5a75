// Installs llama.cpp and fetches the weights, and fails if either cannot be had.
import { findServer } from "./install.ts";
import { runScript } from "./script.ts";
import { getWeights } from "./weights.ts";

await runScript(async () => {
  console.log(findServer());
  console.log((await getWeights(process.env.KEELSON_LOCAL_MODEL)).path);
});
