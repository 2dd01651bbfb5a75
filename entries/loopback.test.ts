import { once } from "node:events";
import { connect } from "node:tls";
import { expect, test } from "vitest";

test("a test cannot open a socket to another machine", async () => {
  // Were the guard gone, this resolver would still keep the attempt on this machine.
  const lookup = (_host, _options, done) => done(new Error("The name was looked up."));
  const [error] = await once(connect({ host: "provider.invalid", port: 443, lookup }), "error");
  expect(error.message).toContain("Tests may use only loopback servers");
});
