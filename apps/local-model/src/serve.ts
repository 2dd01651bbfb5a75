// `npm run model`: serves the local model until it is stopped.
import { runScript } from "./script.ts";
import { startLocalModel } from "./server.ts";

await runScript(async () => {
  const port = Number(process.env.PORT || 8080);
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`);
  }
  const { name, baseURL, ended } = await startLocalModel({ port });
  console.log(`${name} is served at ${baseURL}. Ctrl+C stops it. In another terminal:`);
  console.log(`  LLAMACPP_BASE_URL=${baseURL} node dist/cli.js --model llamacpp:${name}`);
  await ended;
});
