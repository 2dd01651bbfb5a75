// A client that is given no address falls back to its provider's real one, which no test may reach.
// The guard is on sockets, since not every client uses fetch.
import { Socket } from "node:net";

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1|0\.0\.0\.0)$/;
const original = Symbol.for("keelson.connect");
const prototype = Socket.prototype as Socket & { [original]?: Socket["connect"] };
prototype[original] ??= prototype.connect;

prototype.connect = function (this: typeof prototype, ...args: unknown[]) {
  const [first, second] = args.flat();
  const host = (typeof first === "object" ? (first as { host?: string }).host : second) || "localhost";
  if (typeof host !== "string" || LOOPBACK.test(host)) return this[original]?.apply(this, args as never) as Socket;
  process.nextTick(() =>
    this.destroy(new Error(`A test tried to reach ${host}. Tests may use only loopback servers.`)),
  );
  return Object.assign(this, { connecting: true });
};
