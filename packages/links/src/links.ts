import { type CommonOptions, defineGuard, type Guard, textGuard } from "@baluster/core";
import { hostMatcher, withoutPauses } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { findLinks, settled } from "./scan.js";

/** The options of `links`. */
export interface LinksOptions {
  /** Where links may lead: `example.com`, or `*.example.com` for its subdomains. Default: nowhere. */
  readonly hosts?: readonly string[];
  /** Whether to replace an unlisted address with `[link removed]`, or to block the reply. Default: "redact". */
  readonly action?: "redact" | "block";
}

// The space ends any address that the replacement stands in, and keeps `![](…)` from being an image.
const REPLACEMENT = "[link removed]";

/** The host as the URL parser reads it. If the parser refuses it, an empty string, which is on no list. */
function parsedHost(written: string): string {
  try {
    return new URL(`https://${written}`).hostname;
  } catch {
    return "";
  }
}

/**
 * Keeps a reply from carrying data out through a link or image to a host that is not listed.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { links } from "@baluster/links";
 *
 * createRunner({ guards: [links({ hosts: ["example.com", "*.example.com"] })] });
 * ```
 */
export const links: (options?: LinksOptions & CommonOptions) => Guard = /* @__PURE__ */ defineGuard({
  name: "links",
  options: z.strictObject({
    hosts: z.optional(z.readonly(z.array(z.string()))),
    action: z.optional(z.enum(["redact", "block"])),
  }),
  create({ hosts = [], action }) {
    const matches = hostMatcher(hosts);
    const isListed = (host: string) => matches(parsedHost(host));
    return textGuard({
      name: "links",
      stages: ["output"],
      action,
      find: (text) => withoutPauses(findLinks(text, isListed)),
      findInSteps: (text, _, most) => findLinks(text, isListed, most),
      replace: () => REPLACEMENT,
      stream: { settled: (text) => settled(text, isListed) },
    });
  },
});
