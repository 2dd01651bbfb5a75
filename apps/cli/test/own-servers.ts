// A mistake in the settings falls back to a provider's real address, which no test may reach. So this process may
// connect only to the servers in TEST_SERVERS. It guards sockets, since not every client uses fetch.
import { Socket } from "node:net";

const { connect } = Socket.prototype;

Socket.prototype.connect = function (this: Socket, ...args: any[]) {
  const [first, second] = args.flat();
  const { host = "localhost", port, path } = typeof first === "object" ? first : ({ port: first, host: second } as any);
  const address = `${host}:${port}`;
  if (path || process.env.TEST_SERVERS?.split(" ").includes(address)) return connect.apply(this, args as never);
  process.nextTick(() => this.destroy(new Error(`ECONNREFUSED: ${address} is not a server of this test.`)));
  return Object.assign(this, { connecting: true });
};
