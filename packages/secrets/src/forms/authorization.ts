import { anyCase, type Form, LONGEST_VALUE, startsWord } from "../form.js";
import { isGenerated, isStandIn } from "../values.js";
import { vendorType } from "./vendor-key.js";

const SPACE = /[ \t]{0,8}/y;
const TOKEN = new RegExp(`(?:[\\w.~+/|%:!-]|\\\\/){0,${LONGEST_VALUE}}={0,2}`, "y");

function holdsUserAndPassword(token: string): boolean {
  if (!/^[A-Za-z\d+/]{8,}={0,2}$/.test(token)) return false;
  const head = token.slice(0, 256).replaceAll("=", "");
  return /^[ -~]*:[ -~]*/.test(atob(head.slice(0, head.length & ~3))) && /.[A-Z\d]/.test(token);
}

/** The `Bearer` and `Basic` schemes, with or without the header's name. */
export const authorization: Form = {
  trigger: new RegExp(`(?:${anyCase("bearer|basic")})(?=[ \\t])`),
  find({ trigger, end, before, read }) {
    if (!startsWord(before)) return undefined;
    const start = end + read(SPACE, end).length;
    const token = read(TOKEN, start).replace(/[.:!]{1,3}$/, "");
    const isBasic = trigger.length === "basic".length;
    const isSecret = isBasic
      ? holdsUserAndPassword(token)
      : token.length >= 8 && isGenerated(token) && !isStandIn(token);
    const type = isBasic ? "BASIC_AUTH" : "BEARER_TOKEN";
    return isSecret ? { type: vendorType(token) ?? type, start, end: start + token.length } : undefined;
  },
};
