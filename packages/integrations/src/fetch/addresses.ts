import { KeelsonError } from "@keelson/engine";
import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Says whether a host, which has resolved to this address, may be reached. */
export type Guard = (host: string, address: string) => boolean;

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");

/** An IPv6 address that only wraps an IPv4 one leads where that one does. */
function destinationOf(address: string): Address {
  const parsed = ipaddr.process(address);
  return parsed.kind() === "ipv6" && parsed.match(NAT64)
    ? ipaddr.fromByteArray(parsed.toByteArray().slice(12))
    : parsed;
}

/** False for loopback, private, link-local, multicast and reserved addresses, and for what is no address. */
export function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const destination = destinationOf(address);
  return destination.range() === "unicast" && (destination.kind() === "ipv4" || destination.match(GLOBAL_IPV6));
}

const nameOf = (host: string): string => host.toLowerCase().replace(/\.$/, "");

function ruleFor(entry: string): Guard {
  if (typeof entry === "string" && (ipaddr.isValidCIDR(entry) || ipaddr.isValid(entry))) {
    const range = ipaddr.parseCIDR(entry.includes("/") ? entry : `${entry}/${entry.includes(":") ? 128 : 32}`);
    return (_, address) => {
      const destination = destinationOf(address);
      return destination.kind() === range[0].kind() && destination.match(range);
    };
  }
  if (typeof entry === "string" && /^[\w.-]+$/.test(entry)) return (host) => nameOf(host) === nameOf(entry);
  const text = `allow: ${JSON.stringify(entry)} must be a host name, an address, or a range such as "10.0.0.0/8", with no port.`;
  throw new KeelsonError("INVALID_OPTION", text);
}

/** Lets through public addresses, and the names, addresses and ranges that are listed. */
export function guardFor(allow: readonly string[]): Guard {
  if (!Array.isArray(allow)) throw new KeelsonError("INVALID_OPTION", 'allow must be a list, such as ["localhost"].');
  const rules = allow.map(ruleFor);
  return (host, address) => isPublic(address) || (ipaddr.isValid(address) && rules.some((rule) => rule(host, address)));
}
