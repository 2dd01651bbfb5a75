#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { runCommand } from "./program.ts";

// Left alone, V8 lets garbage grow to three times what is in use, which on a long thread is hundreds of megabytes.
setFlagsFromString("--heap-growing-percent=20");

// A reader such as `head` may leave early. That is no failure, and the run still finishes and is stored.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
  });
}

const code = await runCommand(process.argv.slice(2));

// A tool that ignored its signal, or a user's module, may hold the process open. Leave once the output is written.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
process.exit(code);
