const withoutRootDot = (host: string): string => (host.endsWith(".") ? host.slice(0, -1) : host);

function parsedHost(host: string): string | undefined {
  // A scheme, port or path in the list would suggest a restriction that is not checked.
  if (/[\s/\\?#@*]|:\d*$/.test(host)) return undefined;
  // Not URL.canParse: once Node 20 has optimised it, it refuses hosts with Latin-1 letters.
  try {
    return withoutRootDot(new URL(`http://${host}`).hostname);
  } catch {
    return undefined;
  }
}

/**
 * Makes a test of a parsed URL's `hostname` against exact hosts and `*.` suffixes, which cover subdomains only.
 * Throws on an entry that is not a host, so call it when the guard is built.
 *
 * @example
 * ```ts
 * import { hostMatcher } from "@baluster/core/toolkit";
 *
 * hostMatcher(["example.com", "*.example.com"])("docs.example.com"); // true
 * ```
 */
export function hostMatcher(hosts: readonly string[]): (hostname: string) => boolean {
  const exact = new Set<string>();
  const suffixes: string[] = [];
  for (const entry of hosts) {
    const wildcard = entry.startsWith("*.");
    const host = parsedHost(wildcard ? entry.slice(2) : entry);
    if (!host) {
      throw new TypeError(
        `[baluster] option "hosts": "${entry}" is not a host such as example.com or *.example.com`,
      );
    }
    if (wildcard) suffixes.push(`.${host}`);
    else exact.add(host);
  }
  return (hostname) => {
    const host = withoutRootDot(hostname);
    return exact.has(host) || suffixes.some((suffix) => host.length > suffix.length && host.endsWith(suffix));
  };
}
