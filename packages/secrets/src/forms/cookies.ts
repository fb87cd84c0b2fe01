import type { Finding } from "@baluster/core";
import { anyCase, type Form, LONGEST_VALUE, sampleOf } from "../form.js";
import { isStandIn } from "../stand-ins.js";
import { isGenerated, isRandom } from "../words.js";
import { vendorType } from "./vendor-key.js";

const MOST_COOKIES = 64;

const SIGN = /\\?["']?\]? ?[:=]? ?\[?\\?["'`]?/y;
const NAME = /[\w.$%-]{0,96}=?(?:\\?"(?=\w))?/y;
/** It stops where the next trigger starts, which reads on from there. That keeps the work linear. */
const VALUE = new RegExp(`(?:(?!cookies?[:=])[\\w.+/=%|:~!*$@#-]|\\\\/){0,${LONGEST_VALUE}}`, "iy");
const SEPARATOR = /\\?"?;? ?/y;

const OF_SESSION =
  /sess|sid(?![a-z])|auth|token|jwt|log(?:ged_?)?in|remember|identity|cookies|csrf|xsrf|secret/i;
/** Analytics, consent, and ids of other things than a session. */
const OF_NO_SESSION =
  /^_{1,2}(?:g[a-z]{1,2}|utm|fb|hj|pk|uet|cl|hs)|^(?:ajs|amp|mp|ph)_|consent|optanon|id$|^(?:path|domain)$/i;

/** Whether a cookie lets its holder in: by its name, or else by a long random value. */
export function isSessionCookie(name: string, whole: string): boolean {
  const value = sampleOf(whole);
  if (value.length < 12 || isStandIn(value)) return false;
  if (OF_SESSION.test(name) && !/^_(?:hj|ga)/.test(name)) return isGenerated(value);
  return (
    !OF_NO_SESSION.test(name) && value.length >= 24 && !/^[\da-f]{8}-|^%7B/i.test(value) && isRandom(value)
  );
}

/** The session cookies in a `Cookie` or `Set-Cookie` header, curl's `--cookie` or `-b`, and `document.cookie`. */
export const cookies: Form = {
  cues: ["cookie", "-b "],
  trigger: new RegExp(`${anyCase("cookies?")}(?=[\\\\"':= ])|-b(?= )`),
  distant: true,
  find({ end, read }) {
    const findings: Finding[] = [];
    for (let at = end + read(SIGN, end).length, count = 0; count < MOST_COOKIES; count++) {
      const name = read(NAME, at);
      const start = at + name.length;
      const value = name.includes("=") ? read(VALUE, start) : "";
      const text = value.replace(/[.:!]{1,3}$/, "");
      if (isSessionCookie(name.slice(0, name.indexOf("=")), text)) {
        findings.push({ type: vendorType(text) ?? "SESSION_COOKIE", start, end: start + text.length });
      }
      const separator = read(SEPARATOR, start + value.length);
      if (!separator.includes(";")) break;
      at = start + value.length + separator.length;
    }
    return findings;
  },
};
