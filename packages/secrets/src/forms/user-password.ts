import type { Finding } from "@baluster/core";
import type { Form } from "../form.js";
import { isStandIn } from "../values.js";
import { vendorType } from "./vendor-key.js";

function password(value: string, start: number): Finding | undefined {
  if (!value || isStandIn(value) || /^(?:pass(?:word|wd)?|pwd?|token|x-oauth-basic)$/i.test(value)) {
    return undefined;
  }
  return { type: vendorType(value) ?? "PASSWORD", start, end: start + value.length };
}

// People paste passwords unencoded, so "/", "#" and "@" may be part of one.
const THROUGH_HOST = /(?:(?!:\\?\/\\?\/|\\[nr"])[^\s"`]){0,4096}/y;
const PORT = /^(?:\d{1,5}|port|\$\w+|\$?\{[^}]*\}|<\w+>|\*)(?:[/?#,;'\\)\]>|]|$)/i;

/** `scheme://user:password@host` */
export const urlPassword: Form = {
  trigger: /:\\?\/\\?\/(?!\[[\da-f:.]{2,45}\])[^\s:/"'\\?#]{0,128}:/,
  find({ end, read }) {
    const rest = read(THROUGH_HOST, end);
    const [, value = ""] = /^([^@]*(?:@[^@/?,;']*)*)@[\w[$<{%/(]/.exec(rest) ?? [];
    return PORT.test(value) && !/^\w+$/.test(value) ? undefined : password(value, end);
  },
};

const ARGUMENT = /[ =]?\S{0,256}/y;

/** `curl -u user:password` */
export const commandPassword: Form = {
  trigger: /-u(?:ser)?(?=[ =])/,
  find({ end, before, read }) {
    if (before !== "" && before !== "-") return undefined;
    const [, user = "", value = ""] = /^(.\\?["']?[\w.@-]+:)([^"'`\\]*)/.exec(read(ARGUMENT, end)) ?? [];
    // Containers take `-u user:group`, and other commands a URL or a time.
    const isOther = /^(?:\d{1,5}|[a-z-]{1,8}|\/\/.*|[\d:]+Z?)$/.test(value);
    return isOther ? undefined : password(value, end + user.length);
  },
};
