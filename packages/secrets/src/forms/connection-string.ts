import { anyCase, type Form } from "../form.js";
import { isStandIn } from "../stand-ins.js";
import { isName } from "../words.js";
import { readValue } from "./assigned-value.js";
import { passwordAt } from "./password.js";
import { vendorType } from "./vendor-key.js";

// People paste passwords unencoded, so "/", "#" and "@" may be part of one.
const THROUGH_HOST = /(?:(?!:\\?\/\\?\/|\\[nr"])[^\s"`]){0,4096}/y;
const USER = /^(?!\[[\da-f:.]{2,45}\])[^:/'\\?#^]{0,128}:/;
const PORT = /^(?:\d{2,5}|port|\$\w+|\$?\{[^}]*\}|<\w+>|\*)(?:[/?#,;'\\)\]>|]|$)/i;
const HOST_START = /^(?!sha256:)[\w[$<{%/(]/;
/** What can only be the host, so that a later "@" belongs to the path or the query. */
const SURELY_HOST = /^(?:localhost|[\w-]+(?:\.[\w-]+)+|[\w.-]+:\d+)[/?]|^[\w.:/-]*[,;')]/;

/** The text up to the "@" that the host follows. */
function beforeHost(rest: string): string {
  const [first = "", ...parts] = rest.split("@");
  let length = 0;
  let read = first.length;
  for (const part of parts) {
    if (HOST_START.test(part)) length = read;
    if (length > 0 && SURELY_HOST.test(part)) break;
    read += 1 + part.length;
  }
  return rest.slice(0, length);
}

/** Git hosts take a token in place of the user's name. Sentry puts a public key there. */
const TOKEN_AS_USER = /^[\w-]{20,}(?=(?::(?:x-oauth-basic)?)?@(?![\w.-]*sentry)\w)/;

/** `scheme://user:password@host` and `scheme://token@host` */
export const urlCredentials: Form = {
  cues: ["://", ":/\\", ":\\/"],
  // The scanner may cut a stream at any character from U+2000 on, so the trigger cannot wait past one.
  trigger: /:\\?\/\\?\/(?=[^\s:/"'\\?#\u2000-\uffff]{0,128}[:@\u2000-\uffff])/,
  find({ end, read }) {
    const authority = read(THROUGH_HOST, end);
    const [token] = TOKEN_AS_USER.exec(authority) ?? [];
    if (token && !isName(token) && !isStandIn(token)) {
      return { type: vendorType(token) ?? "SECRET", start: end, end: end + token.length };
    }
    const [user] = USER.exec(authority) ?? [];
    if (!user) return undefined;
    const value = beforeHost(authority.slice(user.length));
    return PORT.test(value) && !/^\w+$/.test(value) ? undefined : passwordAt(end + user.length, value);
  },
};

const ORACLE_PASSWORD = /[!-?A-~]{0,64}@?/y;

/** Oracle's `thin:user/password@host` */
export const oraclePassword: Form = {
  cues: [":thin"],
  trigger: /:thin:\w{1,32}\//,
  find({ end, read }) {
    const value = read(ORACLE_PASSWORD, end);
    return value.endsWith("@") ? passwordAt(end, value.slice(0, -1)) : undefined;
  },
};

/** Go's `user:password@tcp(host)` */
export const goPassword: Form = {
  cues: ["@tcp", "@unix"],
  trigger: /@(?:tcp|unix)\(/,
  wordPart: /[!#-~]/,
  find({ before, start }) {
    const [value] = /(?<=:)(?!\/)[!#-9;-~]{1,64}$/.exec(before) ?? [];
    return value ? passwordAt(start - value.length, value) : undefined;
  },
};

const NEXT_WORD = / ?[A-Za-z]{0,2} ?/y;

/** SQL's `IDENTIFIED BY 'password'` */
export const identifiedBy: Form = {
  cues: ["identified"],
  trigger: new RegExp(`${anyCase("identified")}(?= )`),
  find(match) {
    const by = match.read(NEXT_WORD, match.end);
    const value = /^ by $/i.test(by) ? readValue(match, match.end + by.length) : undefined;
    // In small letters it is a sentence, unless a statement ends there.
    const isSql = value?.quoted && (by === " BY " || value.after.endsWith(";"));
    return isSql ? passwordAt(value.start, value.text) : undefined;
  },
};
