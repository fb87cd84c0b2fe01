import { defineRule, type MaybePromise, type RuleFactory } from "@baluster/core";
import { hostMatcher } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { addressOf, isLocalName, isLoopbackName, isPublicAddress } from "./public-host.js";

type Address = string | { readonly address: string };
type Resolve = (hostname: string) => MaybePromise<Address | readonly Address[]>;

/** The options of `allowedUrl`. */
export interface AllowedUrlOptions {
  /** Exact hosts, and `*.` suffixes for subdomains. Default: any public host. */
  readonly hosts?: readonly string[];
  /** Gives a name's addresses, all of which must be public. Without it, names are not looked up. */
  readonly resolve?: Resolve;
  /** Lets the listed `hosts` be private or loopback ones. Default: false. */
  readonly allowPrivate?: boolean;
}

const MAX_LENGTH = 65_536;
const MAX_AUTHORITY_LENGTH = 1024;
const NOT_A_URL = "must be a full http or https URL";
const NOT_PUBLIC = "must not point to a private, loopback or link-local host";

const options = z
  .strictObject({
    hosts: z.optional(z.readonly(z.array(z.string()))),
    resolve: z.optional(z.custom<Resolve>((value) => typeof value === "function", "expected a function")),
    allowPrivate: z.optional(z.boolean()),
  })
  .check(z.refine(({ hosts, allowPrivate }) => hosts || !allowPrivate, '"allowPrivate" needs "hosts"'));

// Not URL.canParse: once Node 20 has optimised it, it refuses hosts with Latin-1 letters.
function hostnameOf(url: string): string | undefined {
  try {
    return new URL(url).hostname;
  } catch {
    return undefined;
  }
}

/** The URL parser repairs much. Spellings in which another client could see another host are refused. */
function readHost(value: unknown): { hostname: string } | { problem: string } {
  if (typeof value !== "string") return { problem: NOT_A_URL };
  if (value.length > MAX_LENGTH) return { problem: `is longer than the limit of ${MAX_LENGTH} characters` };
  const authority = /^https?:\/\/([^/?#]+)/i.exec(value)?.[1];
  if (!authority || authority.length > MAX_AUTHORITY_LENGTH) return { problem: NOT_A_URL };
  if (authority.includes("@")) return { problem: "must not hold a user name or password" };
  const hostname = hostnameOf(value);
  if (!hostname || /[\\\s]/.test(authority) || /\p{Cc}/u.test(value)) return { problem: NOT_A_URL };
  // 010.0.0.1 is 8.0.0.1 to some clients and 10.0.0.1 to others, and escapes could hide that zero.
  const isAmbiguous = addressOf(hostname) === hostname && /(^|\.)0\d|[^\da-fx.:]/i.test(authority);
  return isAmbiguous || /^\.|\.\./.test(hostname) ? { problem: NOT_A_URL } : { hostname };
}

async function checkAddresses(hostname: string, resolve: Resolve): Promise<string | undefined> {
  const unresolved = "must have a host that resolves";
  try {
    const found = [await resolve(hostname)].flat();
    const addresses = found.map((entry) => (typeof entry === "string" ? entry : entry.address));
    if (addresses.length === 0) return unresolved;
    return addresses.every(isPublicAddress) ? undefined : NOT_PUBLIC;
  } catch {
    // Refuse rather than throw: the error would quote the name, and whoever owns the name could use one to
    // get past `failOpen`.
    return unresolved;
  }
}

/**
 * A rule that allows an http or https URL of a public host. The URL is never fetched.
 *
 * @example
 * ```ts
 * import { allowedUrl, toolParams } from "@baluster/tool-params";
 *
 * toolParams({ tools: { fetch_page: { url: allowedUrl({ hosts: ["*.example.com"] }) } } });
 * ```
 */
export const allowedUrl: RuleFactory<AllowedUrlOptions> = /* @__PURE__ */ defineRule({
  name: "allowedUrl",
  options,
  create({ hosts, resolve, allowPrivate }) {
    const isListed = hosts && hostMatcher(hosts);

    return (value) => {
      const read = readHost(value);
      if ("problem" in read) return read.problem;
      const { hostname } = read;
      if (isListed && !isListed(hostname)) return "must have a host that is on the list of allowed hosts";
      if (allowPrivate) return undefined;
      const address = addressOf(hostname);
      if (address) return isPublicAddress(address) ? undefined : NOT_PUBLIC;
      if (isLoopbackName(hostname) || (!isListed && isLocalName(hostname))) return NOT_PUBLIC;
      return resolve && checkAddresses(hostname, resolve);
    };
  },
});
