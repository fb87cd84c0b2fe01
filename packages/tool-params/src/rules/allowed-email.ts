import { defineRule, type RuleFactory } from "@baluster/core";
import { hostMatcher, pace, type Steps, shouldYield } from "@baluster/core/toolkit";
import * as z from "zod/mini";
import { asciiDomain, type Mailbox, readAddress, readRecipients } from "./recipients.js";

/** Who may be written to. Give `domains`, `addresses` or both. */
export interface AllowedEmailOptions {
  /** Exact domains, and `*.example.com` for subdomains only. */
  readonly domains?: readonly string[];
  /** Single addresses, in any case. `ada+news@example.com` is another address than `ada@example.com`. */
  readonly addresses?: readonly string[];
}

const MAX_LENGTH = 65_536;
const NOT_PLAIN =
  "must be plain email addresses, each as name@domain or Name <name@domain>, on one line with commas between them";

const listOf = (isValid: (entry: string) => unknown, problem: string) =>
  z.optional(z.readonly(z.array(z.string().check(z.refine(isValid, problem)))));

const options = z
  .strictObject({
    domains: listOf(
      (entry) => asciiDomain(entry.replace(/^\*\./, "")),
      "expected a domain, such as example.com or *.example.com",
    ),
    addresses: listOf(readAddress, "expected one plain address, such as ada@example.com"),
  })
  .check(
    z.refine(
      ({ domains = [], addresses = [] }) => domains.length + addresses.length > 0,
      'give "domains", "addresses" or both',
    ),
  );

const addressOf = ({ local, domain }: Mailbox): string => `${local}@${domain}`;

/**
 * A rule that allows a string or a list of strings in which every recipient is allowed. A spelling that two mailers could read
 * differently is refused.
 *
 * @example
 * ```ts
 * import { allowedEmail, toolParams } from "@baluster/tool-params";
 *
 * toolParams({ tools: { send_email: { to: allowedEmail({ domains: ["example.com"] }) } } });
 * ```
 */
export const allowedEmail: RuleFactory<AllowedEmailOptions> = /* @__PURE__ */ defineRule({
  name: "allowedEmail",
  options,
  create({ domains = [], addresses = [] }) {
    const isListedDomain = hostMatcher(domains);
    const listed = new Set(addresses.flatMap((address) => readAddress(address) ?? []).map(addressOf));
    const isAllowed = (mailbox: Mailbox) => isListedDomain(mailbox.domain) || listed.has(addressOf(mailbox));

    function* check(value: unknown): Steps<string | undefined> {
      for (const list of Array.isArray(value) ? value : [value]) {
        if (typeof list !== "string") return "must be an email address, or a list of them, as text";
        if (list.length > MAX_LENGTH) return `is longer than the limit of ${MAX_LENGTH} characters`;
        const mailboxes = readRecipients(list);
        if (!mailboxes) return NOT_PLAIN;
        if (!mailboxes.every(isAllowed)) return "must hold only allowed recipients";
        if (shouldYield(list.length)) yield;
      }
      return undefined;
    }

    return (value) => pace(check(value), {});
  },
});
