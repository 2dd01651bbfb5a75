// A client that is given no address falls back to its provider's real one, which no test may reach.
const { fetch } = globalThis;

globalThis.fetch = (input, init) => {
  const { hostname, protocol } = new URL(input instanceof Request ? input.url : input);
  if (!protocol.startsWith("http") || ["127.0.0.1", "localhost", "[::1]"].includes(hostname)) return fetch(input, init);
  return Promise.reject(new Error(`A test tried to reach ${hostname}. Tests may use only loopback servers.`));
};
