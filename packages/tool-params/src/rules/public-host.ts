import ipaddr from "ipaddr.js";

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
// Both prefixes stand for the IPv4 address in the last four bytes: mapped addresses, and NAT64.
const CARRY_IPV4 = ["::ffff:0:0/96", "64:ff9b::/96"].map((prefix) => ipaddr.IPv6.parseCIDR(prefix));

/** False also for a text that is no address. */
export function isPublicAddress(text: string): boolean {
  if (ipaddr.IPv4.isValidFourPartDecimal(text)) return ipaddr.IPv4.parse(text).range() === "unicast";
  if (!ipaddr.IPv6.isValid(text)) return false;
  const address = ipaddr.IPv6.parse(text);
  if (CARRY_IPV4.some((prefix) => address.match(prefix))) {
    return isPublicAddress(address.toByteArray().slice(-4).join("."));
  }
  return address.match(GLOBAL_UNICAST) && address.range() === "unicast";
}

/** The address that a parsed URL's `hostname` spells, if it is not a name. */
export function addressOf(hostname: string): string | undefined {
  if (hostname.startsWith("[")) return hostname.slice(1, -1);
  return ipaddr.IPv4.isValidFourPartDecimal(hostname) ? hostname : undefined;
}

export const isLoopbackName = (hostname: string): boolean =>
  /(^|\.)localhost(\d?\.localdomain\d?)?\.?$/.test(hostname);

/** A name that only a local network can answer for: one label, or a suffix in use for that. */
export const isLocalName = (hostname: string): boolean =>
  /^[^.]*\.?$|\.(local|localdomain|internal|intranet|corp|home|lan|svc|home\.arpa)\.?$/.test(hostname);
