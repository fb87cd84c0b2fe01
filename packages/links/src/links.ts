import { type CommonOptions, defineGuard, type Guard, textGuard } from "@baluster/core";
import { hostMatcher } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { findLinks, settled } from "./scan.js";

export interface LinksOptions {
  /** Where links may lead: `example.com`, or `*.example.com` for its subdomains. Default: nowhere. */
  readonly hosts?: readonly string[];
  /** Default: "redact". */
  readonly action?: "redact" | "block";
}

// The space ends any address that the replacement stands in, and keeps `![](…)` from being an image.
const REPLACEMENT = "[link removed]";

/** Empty, which no list holds, if the URL parser refuses the host. */
function parsedHost(written: string): string {
  try {
    return new URL(`https://${written}`).hostname;
  } catch {
    return "";
  }
}

/** Keeps a reply from carrying data out through a link or image to a host that is not listed. */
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
      find: (text) => findLinks(text, isListed),
      replace: () => REPLACEMENT,
      stream: { settled: (text) => settled(text, isListed) },
    });
  },
});
